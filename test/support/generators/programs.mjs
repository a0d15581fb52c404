// Generates small programs that hand closures to the global `keep`, and calls to make before and after serializing.
// Values stay within 0 to 2, so that distinct scopes often look alike.
import fc from "fast-check";

const pick = fc.nat(59);
const at = (list, choice) => list[choice % list.length];

/** `places` are what code can assign here, and `reads` what it can only read. */
const widen = (scope, places, reads = []) => ({
  ...scope,
  places: [...places, ...scope.places],
  reads: [...reads, ...scope.reads],
});

function enterFunction(scope, places, reads = []) {
  const isLexical = (text) => !/\b(?:this|super|arguments|new)\b/.test(text);
  return widen(
    { ...scope, places: scope.places.filter(isLexical), reads: scope.reads.filter(isLexical) },
    places,
    reads,
  );
}

const read = (scope, choice) =>
  at([...scope.places.slice(0, 6), ...scope.reads.slice(0, 3), ...scope.places, ...scope.reads], choice);
const write = (scope, choice) =>
  ((place) => `${place} = (${place} + 1) % 3`)(at([...scope.places.slice(0, 4), ...scope.places], choice));

const DECLARATIONS = [
  ["", []],
  ["let a = 0;", ["a"]],
  ["let a = 0, b = 0;", ["a", "b"]],
  ["var v = 0;", ["v"]],
  ["const c = 1; let b = 0;", ["b"], ["c"]],
  ["const o = { x: 0, y: 0, in: { z: 0 } };", ["o.x", "o.in.z"], ["o.y"]],
  ["let [b] = [0]; function own() { return b; }", ["b"], ["own()"]],
];

function body(outer, { declares, statements }, result) {
  const [declaration, places, reads] = at(DECLARATIONS, declares);
  const scope = widen(outer, places, reads);
  const inside = statements.map(({ form, ...parts }) => at(STATEMENTS, form)(scope, parts));
  return `{ ${[declaration, ...inside, result === undefined ? "" : `return ${read(scope, result)};`].filter(Boolean).join("\n")} }`;
}

function classOf(outer, { inner, first, second }) {
  const scope = { ...outer, isSloppy: false, level: outer.level + 1 };
  const [name, own, shared] = [`K${outer.level}`, `#p${outer.level}`, `#s${outer.level}`];
  const statics = enterFunction(scope, [`${name}.${shared}`]);
  const instance = widen(statics, [`this.${own}`, "this.n"], ["super.base()", `this.#get${outer.level}`]);
  return `class ${name} extends Base {
    static ${shared} = 0; ${own} = 0;
    get #get${outer.level}() { return this.${own}; }
    arrow = () => (${write(instance, first)});
    ${first % 2 ? `constructor(n = 0) { super(n); keep(() => [${read(instance, second)}, new.target.name]); }` : ""}
    method() ${body(instance, inner, second)}
    static count() { return ${write(statics, second)}; }
  }`;
}

const STATEMENTS = [
  (scope, { first }) => `keep(() => ${read(scope, first)});`,
  (scope, { first }) => `keep(() => (${write(scope, first)}));`,
  (scope, { first, second }) => `keep((x = ${read(scope, second)}) => [${write(scope, first)}, x]);`,
  (scope, { first }) => `${write(scope, first)};`,
  (scope, { inner, first }) => `keep(() => ${body(scope, inner, first)});`,
  (scope, { inner }) => body(scope, inner),
  (scope, { inner }) => `for (let i = 0, left = 2; left--; ) ${body(widen(scope, ["i"]), inner)}`,
  (scope, { inner }) => `for (const k of [0, 0]) ${body(widen(scope, [], ["k"]), inner)}`,
  (scope, { inner }) => `try { throw 0; } catch (e) ${body(widen(scope, ["e"]), inner)}`,
  (scope, { inner, first }) => `(() => ${body(scope, inner, first)})();`,
  (scope, { inner, first, second }) => {
    const parameters = at(["p", "p", "p = 0", "p, q = keep(() => p)"], second);
    const code = body(enterFunction(scope, ["p", "this.n", "arguments[0]"]), inner, first);
    return `{ const make = function (${parameters}) ${code}; make.call({ n: 0 }, 0); make.call({ n: 0 }, 0); ${second % 3 ? "" : "keep(make.bind({ n: 0 }, 0));"} }`;
  },
  (scope, { inner, first }) =>
    `{ function* steps(p) ${body(enterFunction(scope, ["p"]), inner, first)} const run = steps(0); keep(() => run.next()); }`,
  (scope, { inner, first, second }) => {
    const code = body(enterFunction(scope, ["this.n"], ["super.base()"]), inner, first);
    const use = at(["keep(() => it.method())", "keep(it.method.bind({ n: 1 }))", "it.method()"], second);
    return `{ const it = { __proto__: Base.prototype, n: 0, method() ${code} }; ${use}; }`;
  },
  ...Array(2).fill((scope, parts) => {
    const name = `K${scope.level}`;
    const uses = [
      `keep(new ${name}().arrow); keep(${name}.count)`,
      "keep(it.arrow); keep(() => it.method())",
      "it.method()",
      `keep(() => new ${name}().method())`,
      "keep(it.method.bind(it)); it.method()",
    ];
    return `{ ${classOf(scope, parts)} const it = new ${name}(); ${at(uses, parts.first + parts.second)}; }`;
  }),
  (scope, { inner }) =>
    scope.isSloppy ? `with ({ w: 0, a: 1 }) ${body(widen(scope, ["w"]), inner)}` : body(scope, inner),
  (scope, { first, second }) => {
    // Code in a string cannot be rewritten, so it keeps to plain variables and `this`.
    const plain = { ...scope, places: scope.places.filter((place) => !place.startsWith("arguments")) };
    return second % 3
      ? `keep(() => ${read(scope, first)});`
      : `keep(() => eval(${JSON.stringify(write(plain, first))}));`;
  },
];

const block = (depth) =>
  fc.record({
    declares: pick,
    statements: depth === 0 ? fc.constant([]) : fc.array(statement(depth), { minLength: 1, maxLength: 3 }),
  });

// The innermost statements are the first four forms, which hold no others.
const statement = (depth) =>
  fc.record({
    form: fc.nat(depth === 1 ? 3 : STATEMENTS.length - 1),
    first: pick,
    second: pick,
    inner: block(depth - 1),
  });

function render({ isSloppy, main, before, dropped, after }) {
  const exported = (name) => (isSloppy ? `globalThis.exported.${name}` : `export const ${name}`);
  const source = `${isSloppy ? "globalThis.exported = exports;" : ""}
let top = 0;
class Base { constructor() { this.n = 0; } base() { return [top, this.n]; } }
globalThis.kept = [];
globalThis.keep = Array.prototype.push.bind(kept);
keep(() => top);
${body({ places: ["top"], reads: [], isSloppy, level: 0 }, main)}
for (const choice of ${JSON.stringify(before)}) try { kept[choice % kept.length](); } catch {}
${exported("value")} = kept.filter((_, index) => index === 0 || !${JSON.stringify(dropped)}.includes(index % 8));
${exported("observe")} = (closures, attempt) => {
  globalThis.keep = Array.prototype.push.bind(closures);
  const call = (index) => attempt(closures[index % closures.length]);
  const sweep = () => closures.slice(0, 60).map((_, index) => call(index));
  return [${JSON.stringify(after)}.map(call), sweep(), sweep(), closures.length];
};`;
  return { extension: isSloppy ? "cjs" : "mjs", source };
}

export const programs = fc
  .record({
    isSloppy: fc.boolean(),
    main: fc.oneof(block(2), block(3), block(4)),
    before: fc.array(pick, { maxLength: 6 }),
    dropped: fc.array(fc.nat(7), { maxLength: 4 }),
    after: fc.array(pick, { maxLength: 10 }),
  })
  .map(render);
