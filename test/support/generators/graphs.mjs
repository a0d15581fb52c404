// Generates the source of a program that builds a cyclic graph out of every kind of value.
import fc from "fast-check";

const pick = fc.nat(30);
const KEYS = [
  '"a"',
  '"b"',
  "0",
  "1",
  "7",
  '"__proto__"',
  '"constructor"',
  '"name"',
  '"length"',
  '"toJSON"',
  '"x-y"',
  '"prototype"',
  '"cause"',
  "Symbol.toStringTag",
  "symbol",
  'Symbol.for("k")',
];

const primitive = fc.oneof(
  fc.constantFrom(
    "undefined",
    "null",
    "true",
    "-0",
    "NaN",
    "-Infinity",
    "symbol",
    'Symbol.for("k")',
    "Symbol.iterator",
  ),
  fc.double().map(String),
  fc.bigInt().map((value) => `${value}n`),
  fc.string({ unit: "binary", maxLength: 4 }).map((text) => JSON.stringify(text)),
);

/** In each, `$` stands for a value that was made earlier. */
const SHELLS = [
  "{}",
  "{ a: $, b: $ }",
  "Object.create(null)",
  "[]",
  "[$, , $]",
  "new Array(3)",
  "new Map([[$, $]])",
  "new Set([$])",
  "new WeakMap()",
  "new Date(12)",
  "/a/gy",
  'new TypeError("m")',
  'new AggregateError([$], "m", { cause: $ })',
  "Object(1n)",
  'Object("ab")',
  "Object(symbol)",
  "buffer",
  "new Uint8Array(buffer, 1, 2)",
  "new DataView(buffer, 2)",
  "new Float32Array([0.5])",
  "function (a) {}",
  "() => {}",
  "async function* named() {}",
  "class { static s = 1; m() {} get g() {} }",
  "class extends Base { m() { return super.m; } }",
  "{ m() { return super.m; }, get g() {} }",
  "new Base($)",
  "new Holder($)",
  "new List($, $)",
  "Base",
  "Base.prototype",
  "Holder",
  "closeOver($)",
  "Array.of.bind(null, $)",
  "Promise.resolve([$])",
];

const LINKS = [
  (from, to, key, flags) =>
    `Reflect.defineProperty(${from}, ${key}, { value: ${to}, writable: ${flags % 2 > 0}, enumerable: ${flags % 3 > 0}, configurable: ${flags % 5 > 0} });`,
  (from, to, key) =>
    `Reflect.defineProperty(${from}, ${key}, { value: ${to}, writable: true, enumerable: true, configurable: true });`,
  (from, to, key, flags) =>
    `Reflect.defineProperty(${from}, ${key}, { ${flags % 2 ? "get" : "set"}: closeOver(${to}), configurable: ${flags % 3 > 0} });`,
  (from, to) => `Map.prototype.set.call(${from}, ${to}, ${from});`,
  (from, to) => `Set.prototype.add.call(${from}, ${to});`,
  (from, to) => `hold(${from}, ${to});`,
  (from, to) => `Reflect.setPrototypeOf(${from}, ${to});`,
  (from, _, key) => `Reflect.deleteProperty(${from}, ${key});`,
  (from, _, __, flags) => `Object.${["freeze", "seal", "preventExtensions"][flags % 3]}(${from});`,
];

const PRELUDE = `const symbol = Symbol("s");
const buffer = new Uint8Array([1, 2, 3, 4]).buffer;
const closeOver = (held) => () => held;
class Base { constructor(held) { this.held = held; } m() {} }
class List extends Array {}
let hold, peek;
class Holder { #held; constructor(held) { this.#held = held; } static { hold = (it, held) => (it.#held = held); peek = (it) => it.#held; } }`;

function render({ shells, links, roots }) {
  const valueOf = (choice, count) => (typeof choice === "string" ? choice : count === 0 ? "0" : `n${choice % count}`);
  const made = shells.map(
    ([shell, ...held], index) => `const n${index} = ${shell.replaceAll("$", () => valueOf(held.pop(), index))};`,
  );
  const node = (choice) => valueOf(choice, shells.length);
  // A link that does not suit its object is skipped.
  const linked = links.map(
    ([link, from, to, key, flags]) => `try { ${LINKS[link](node(from), node(to), key, flags)} } catch {}`,
  );
  const hidden = shells.flatMap(([shell], index) => (/^(?:closeOver|Array\.of)/.test(shell) ? `n${index}` : []));
  const source = [
    PRELUDE,
    ...made,
    ...linked,
    `export const value = [[${roots.map(node).join(", ")}], [${hidden.join(", ")}], peek];`,
    "export const observe = ([roots, closures, peek], attempt) => [roots, closures.map((read) => read()), roots.map((root) => attempt(() => peek(root)))];",
  ];
  return { extension: "mjs", source: source.join("\n") };
}

const held = fc.oneof({ arbitrary: pick, weight: 3 }, primitive);

export const graphs = fc
  .record({
    shells: fc.array(fc.tuple(fc.constantFrom(...SHELLS), held, held), { minLength: 1, maxLength: 8 }),
    links: fc.array(fc.tuple(fc.nat(LINKS.length - 1), pick, held, fc.constantFrom(...KEYS), pick), {
      maxLength: 24,
      size: "max",
    }),
    roots: fc.array(pick, { minLength: 1, maxLength: 5 }),
  })
  .map(render);
