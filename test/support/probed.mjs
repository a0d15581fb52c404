// Functions of every form whose scopes, `this` or private names can be read only by entering them.
// All of their code counts in `ran`, which must not move while they are serialized.
export const ran = [];
const run = (what, result) => (ran.push(what), result);

/** Each makes a function that assigns `n`. */
const FORMS = {
  arrow: "() => run('body', n++)",
  "empty first statement": "() => { ; let a; return run('body', n++); }",
  function: "function () { return run('body', n++); }",
  finally: "() => { try { return n++; } finally { run('finally'); } }",
  "loop first": "() => { do run('loop'); while (false); return n++; }",
  "hoisted first": "() => { function inner() { run('inner'); } class C { static { run('class'); } } return n++; }",
  default: "(a = run('default')) => n++",
  "function default": "(a = () => run('inner'), b = a()) => n++",
  "object pattern":
    "({ a = run('default'), b: { c = run('nested') } = run('outer', {}), ...rest } = run('whole', {})) => n++",
  "array pattern": "([a = run('default'), , [b] = run('nested', []), ...rest] = run('whole', [])) => n++",
  "rest pattern": "(...[a = run('default')]) => n++",
  "computed pattern": "({ [run('key', 'k')]: a } = {}) => n++",
  "write in a default": "(a = run('default', n++)) => a",
  "shadowing body": "(a = n++) => { let n = run('body'); return a; }",
  async: "async () => run('body', n++)",
  "async default": "async (a = run('default')) => { await run('await'); return n++; }",
  generator: "function* () { yield run('body', n++); }",
  "generator default": "function* (a = run('default')) { try { yield n++; } finally { run('finally'); } }",
  "async generator": "async function* (a = run('default')) { yield run('body', n++); }",
  method: "({ m() { return run('body', n++); } }).m",
  getter: "({ get g() { return run('body', n++); } }).__lookupGetter__('g')",
  setter: "({ set s({ a = run('default') }) { run('body', n++); } }).__lookupSetter__('s')",
  "super method": "({ m() { return run('body', n++, super.x); } }).m",
  "own eval": "() => { var eval_ = run('body'); return eval('n++'); }",
  "own Function": "(Function, globalThis, Reflect) => run('body', n++)",
  class: "class { constructor() { run('constructor', n++); } }",
  "class default": "class { constructor(a = run('default')) { n++; } }",
  field: "class { a = run('field', n++); }",
  "field and constructor": "class { a = 1; b = () => {}; c = run('field'); constructor(d = run('default')) { n++; } }",
  "private field": "class { #a = run('field', n++); }",
  "computed field": "class { [run('key', 'k')] = run('field', n++); }",
  "static before field": "class { static s = run('static'); a = run('field', n++); }",
  "static between fields":
    "class { a; static s = run('static'); b = run('field', n++); static { run('block'); } c = run('last'); }",
  "static around field":
    "class { static { run('block'); } a = 1; static t = run('static'); #b = run('field', n++); static #u = run('private'); }",
  "class-valued field": "class { a = class { static s = run('inner', n++); }; }",
  derived: "class extends Parent { constructor() { super(run('argument', n++)); } }",
  "derived field": "class extends Parent { a = run('field', n++); }",
  "derived private": "class extends Parent { #a = n++; }",
  "derived with both": "class extends Parent { a = run('field'); constructor(b = run('default')) { super(); n++; } }",
  "frozen derived": "Object.freeze(class extends Parent { #a = run('field', n++); })",
  "derived from a proxy": "class extends new Proxy(Parent, { construct: () => run('trap', {}) }) { a = n++; }",
  "extends null": "class extends null { a = run('field', n++); }",
};

class Parent {
  parent = run("parent field");
  constructor() {
    run("parent constructor");
  }
}

/** For each form, two equal scopes with their writers and readers crossed, so that only a probe can pair them. */
export const makeForms = () =>
  Object.entries(FORMS).map(([name, code]) => {
    const make = new Function("run", "Parent", `"use strict"; return () => { let n = 0; return [${code}, () => n]; }`)(
      run,
      Parent,
    );
    const [[first, readFirst], [second, readSecond]] = [make(), make()];
    return { name, value: [first, readSecond, readFirst, second] };
  });

/** Calls the first writer of a form, whatever it is, and reads both scopes. */
export async function exercise([write, readOther, readOwn]) {
  try {
    const result = await (String(write).startsWith("class")
      ? new write()
      : write(write.name.startsWith("set") ? {} : undefined));
    await result?.next?.();
  } catch {}
  return [readOwn(), readOther()];
}

function counter() {
  let n = 0;
  return { up: () => run("body", ++n), read: () => n, self: () => this };
}

class Vault {
  #held = run("field", "held");
  read = () => this.#held;
}

const [left, right] = [counter.call("left"), counter.call("right")];

/** One value that needs each kind of probe, and what `useSample` gives for it. */
export const sample = [left.up, right.read, left.read, right.self, new Vault().read];
export const useSample = (all) => all.map((each) => each());
export const SAMPLE_RESULT = [1, 0, 1, "right", "held"];
