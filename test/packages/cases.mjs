// A case has a `package`, which is named PKG and which the `program` has as `p`. The program exports a `handler`.
// `way` is "copied" unless it says otherwise, and null for either.
// With `isRandom`, no two calls in any process may give the same result.
const imported = "imported";
const DRAW = `const { randomBytes, randomFillSync, randomUUID, createHmac } = require("node:crypto");`;
const handler = (setUp, body) => `${setUp}\nexport const handler = async () => ${body};`;

const CACHES = {
  "an array inside a cache": {
    package: `const cache = new Map();
      exports.list = (name) => { if (!cache.has(name)) cache.set(name, []); return cache.get(name); };`,
    program: handler(`p.list("a").push(1);`, `p.list("a")`),
  },
  "an array inside a frozen member of a cache": {
    package: `const cache = {}; exports.of = (name) => (cache[name] ??= Object.freeze({ name, all: [] }));`,
    program: handler(`p.of("a").all.push(1);`, `p.of("a").all`),
  },
  "settings that are named like a cache": {
    package: `const memo = {};
      exports.option = (name, value) => { if (value !== undefined) memo[name] = value; return memo[name]; };`,
    program: handler(`p.option("a", 1);`, `p.option("a")`),
  },
  "a first value that wins": {
    package: `const cache = new Map();
      exports.once = (name, value) => { if (!cache.has(name)) cache.set(name, value); return cache.get(name); };`,
    program: handler(`p.once("a", 1);`, `p.once("a", 2)`),
  },
  "a count for each key": {
    package: `const cache = new Map();
      exports.hit = (name) => { const n = cache.get(name) ?? 0; cache.set(name, n + 1); return n; };`,
    program: handler(`p.hit("a");`, `p.hit("a")`),
  },
  "a mark for each key": {
    package: `const cache = {}; exports.seen = (name) => { const was = cache[name]; cache[name] = true; return !!was; };`,
    program: handler(`p.seen("a");`, `p.seen("a")`),
  },
  "numbers given out in order": {
    package: `const cache = new Map();
      exports.id = (name) => { if (!cache.has(name)) cache.set(name, cache.size); return cache.get(name); };`,
    program: handler(`p.id("a"); p.id("b");`, `p.id("b")`),
  },
  "a cache by any name": {
    package: `const a = Object.create(null), b = new Map();
      exports.pattern = (text) => a[text] || (a[text] = new RegExp(text));
      exports.format = (locale, options) => {
        const key = JSON.stringify([locale, options]);
        let found = b.get(key);
        if (found === undefined) { found = new Intl.NumberFormat(locale, options); b.set(key, found); }
        return found;
      };
      exports.clear = () => b.clear();`,
    program: handler(`p.pattern("a"); p.format("de");`, `[p.pattern("a").test("a"), p.format("de").format(1.5)]`),
    way: imported,
  },
  "a cache that is an argument": {
    package: `exports.kindOf = ((known) => (thing) => {
      const tag = Object.prototype.toString.call(thing);
      return known[tag] || (known[tag] = tag.slice(8, -1));
    })(Object.create(null));`,
    program: handler(`p.kindOf(1);`, `p.kindOf([])`),
    way: imported,
  },
  "a helper that defines itself": {
    package: `function kind(x) { return (kind = (y) => typeof y), kind(x); } exports.of = (x) => kind(x);`,
    program: handler(`p.of(1);`, `p.of(1)`),
    way: imported,
  },
  "a value worked out on first use": {
    package: `let total; exports.total = () => (total ??= [1, 2].reduce((a, b) => a + b));`,
    program: handler(`p.total();`, `p.total()`),
    way: imported,
  },
  "a flag that the first call sets": {
    package: `let done; exports.first = () => { if (done) return false; done = true; return true; };`,
    program: handler(`p.first();`, `p.first()`),
  },
  "a counter that starts empty": {
    package: `let n; exports.next = () => (n = (n || 0) + 1);`,
    program: handler(`p.next();`, `p.next()`),
  },
  "a closure made on first use": {
    package: `let next; const make = () => { let n = 0; return () => ++n; }; exports.next = () => (next ??= make())();`,
    program: handler(`p.next();`, `p.next()`),
  },
};

const RANDOMNESS = {
  "a seeded number": {
    package: `let state = Math.floor(Math.random() * 2e9) + 1e8;
      exports.start = (value) => { state = value; };
      exports.next = () => (state = (state * 48271) % 2147483647);`,
    program: handler(`p.start(1234567890);`, `p.next()`),
  },
  "a number seeded from the clock": {
    package: `let state = Date.now(); exports.start = (value) => { state = value; }; exports.next = () => ++state;`,
    program: handler(`p.start(1700000000000);`, `p.next()`),
  },
  "a number seeded with a constant": {
    package: `let state = Math.random(); exports.fix = () => { state = 0.5; }; exports.next = () => (state = (state * 7.1) % 1);`,
    program: handler(`p.fix();`, `p.next()`),
  },
  "a seeded static member": {
    package: `module.exports = class Rng {
      static word = Math.random();
      static start(n) { Rng.word = n; }
      static next() { return Rng.word++; }
    };`,
    program: handler(`p.start(0.5);`, `p.next()`),
  },
  "a static member that the program drew": {
    package: `${DRAW} module.exports = class Ids { static origin; static get() { return (Ids.origin ??= randomUUID()); } };`,
    program: handler(`p.origin = "mine";`, `p.get()`),
  },
  "a static member in a copy": {
    package: `module.exports = class Ids { static at = Math.random(); static calls = 0; static next() { return Ids.at + Ids.calls++; } };`,
    program: handler(`p.next();`, `p.next()`),
    isRandom: true,
  },
  "a seeded table": {
    package: `class Rng {
        words = new Uint32Array(4);
        constructor() { this.start(Math.random() * 2 ** 32); }
        start(n) { this.words.forEach((_, at) => (this.words[at] = n + at)); }
        next() { return (this.words[0] += this.words[3]); }
      }
      exports.rng = new Rng();`,
    program: handler(`p.rng.start(3e9);`, `p.rng.next()`),
  },
  "a random default, replaced by a setter": {
    package: `${DRAW} const settings = { node: randomUUID() };
      exports.rename = (text) => { settings.node = text; }; exports.who = () => settings.node;`,
    program: handler(`p.rename("0".repeat(36));`, `p.who()`),
  },
  "a random default, replaced in place": {
    package: `${DRAW} exports.settings = { tenant: randomUUID() }; exports.who = () => exports.settings.tenant;`,
    program: handler(`p.settings.tenant = "0".repeat(36);`, `p.who()`),
  },
  "a start time that nothing replaced": {
    package: `exports.info = { bootedAt: performance.timeOrigin }; exports.isUp = () => exports.info.bootedAt > 0;`,
    program: handler(``, `p.isUp()`),
    way: imported,
  },
  "a key that a token depends on": {
    package: `${DRAW} const k = randomBytes(16); exports.sign = (text) => createHmac("sha1", k).update(text).digest("hex");`,
    program: handler(`const token = p.sign("a");`, `p.sign("a") === token`),
  },
  "a key drawn on first use": {
    package: `let k; const get = () => (k ??= Math.random()); exports.mix = (n) => n * get();`,
    program: handler(`const mixed = p.mix(2);`, `p.mix(2) === mixed`),
  },
  "a hash's first value": {
    package: `const h0 = (Math.random() * 1e9) | 0; exports.slot = (n) => n ^ h0;`,
    program: handler(`const slot = p.slot(2);`, `p.slot(2) === slot`),
  },
  "an id that a call drew": {
    package: `${DRAW} exports.open = () => { const id = randomUUID(); return () => id; };`,
    program: handler(`const idOf = p.open(); const id = idOf();`, `idOf() === id`),
  },
  "a process id in an imported package": {
    package: `${DRAW} const who = randomUUID(); let n = 0; exports.next = () => who + n++;`,
    program: handler(``, `p.next()`),
    way: imported,
    isRandom: true,
  },
  "a process id in a copy": {
    package: `${DRAW} const bytes = randomBytes(8); const who = bytes.toString("hex"); let n = 0;
      exports.next = (prefix = "") => prefix + who + n++;`,
    program: handler(`p.next();`, `p.next()`),
    isRandom: true,
  },
  "a pool by any name": {
    package: `${DRAW} let a, b = 64;
      exports.make = () => () => { if (b === 64) { a = randomBytes(64); b = 0; } return a.toString("hex", b, (b += 8)); };`,
    program: handler(`const next = p.make(); next();`, `next()`),
    isRandom: true,
  },
  "a pool that is dropped on failure": {
    package: `${DRAW} let a, b;
      const fill = () => { try { if (!a || b === 64) { a = Buffer.alloc(64); randomFillSync(a); b = 0; } } catch { a = undefined; } };
      exports.make = () => () => { fill(); return a.toString("hex", b, (b += 8)); };`,
    program: handler(`const next = p.make(); next();`, `next()`),
    isRandom: true,
  },
  "a pool of text": {
    package: `let a = ""; exports.make = () => () => {
      while (a.length < 99) a += Math.random().toString(36).slice(2);
      const id = a.slice(0, 12); a = a.slice(12); return id;
    };`,
    program: handler(`const next = p.make(); next();`, `next()`),
    isRandom: true,
  },
  "a pool of whole ids": {
    package: `${DRAW} const a = []; exports.make = () => () => { if (!a.length) while (a.length < 9) a.push(randomUUID()); return a.pop(); };`,
    program: handler(`const next = p.make(); next();`, `next()`),
    isRandom: true,
  },
  "a history of draws": {
    package: `const a = []; let last; exports.roll = () => { const before = last; last = Math.random(); a.push(Math.random()); return [a[0], a.length, before > 0]; };`,
    program: handler(`p.roll();`, `p.roll()`),
  },
  "a pool in an instance": {
    package: `${DRAW} exports.Ids = class {
      constructor() { this.store = Buffer.alloc(64); this.at = 64; }
      next() { if (this.at === 64) { randomFillSync(this.store); this.at = 0; } return this.store.toString("hex", this.at, (this.at += 8)); }
    };`,
    program: handler(`const ids = new p.Ids(); ids.next();`, `ids.next()`),
    way: imported,
    isRandom: true,
  },
  "a fingerprint and a counter that are defaults": {
    package: `const source = Math.random; const counting = (n) => () => n++;
      const text = (from = source) => String(from()); const printOf = (from) => text(from);
      exports.init = ({ draw = source, tally = counting(Math.floor(draw() * 1e12)), print = printOf(draw) } = {}) =>
        () => [draw(), tally(), print];`,
    program: handler(`const next = p.init(); let calls = 0;`, `next()[1 + (calls++ % 2)]`),
    isRandom: true,
  },
  "a fingerprint that the program chose": {
    package: `exports.init = ({ stamp = String(Math.random()) } = {}) => () => [Math.random(), stamp];`,
    program: handler(`const next = p.init({ stamp: "mine" });`, `next()[1]`),
  },
};

/** A variable with a default, and a setter that the program gives another value of the same kind. */
const replaced = (first, second, read = "p.get()") => ({
  package: `let value = ${first}; exports.use = () => { value = ${second}; }; exports.get = () => value;`,
  program: handler(`p.use();`, read),
});

const STATE = {
  "another function of the same length": replaced("(a) => a + 2", "(a) => a - 2", "p.get()(5)"),
  "another built-in": replaced("Math.min", "Math.max", "p.get()(1, 2)"),
  "another of Node's modules": replaced(`require("path").posix`, `require("path").win32`, "p.get().sep"),
  "another URL": replaced(`new URL("http://a.invalid")`, `new URL("http://b.invalid")`, "p.get().host"),
  "another Intl object": replaced(`new Intl.NumberFormat("en")`, `new Intl.NumberFormat("de")`, "p.get().format(0.5)"),
  "another promise": replaced("Promise.resolve(1)", "Promise.resolve(2)"),
  "other flags": replaced("/a/", "/a/i", `p.get().test("A")`),
  "another buffer": replaced("new ArrayBuffer(1)", "new ArrayBuffer(2)", "p.get().byteLength"),
  "another box": replaced("Object(1)", "Object(2)", "p.get() + 0"),
  "a sticky pattern that has moved": {
    package: `const next = /./y; exports.read = () => next.exec("abcd")[0];`,
    program: handler(`p.read();`, `p.read()`),
  },
  "a generator that has moved": {
    package: `function* count() { for (let n = 0; ; ) yield n++; } const numbers = count(); exports.next = () => numbers.next().value;`,
    program: handler(`p.next();`, `p.next()`),
    refusal: /suspended generator[^]*numbers/,
  },
  "an iterator that has moved": {
    package: `const items = [1, 2, 3, 4].values(); exports.next = () => items.next().value;`,
    program: handler(`p.next();`, `p.next()`),
    refusal: /Array Iterator[^]*items/,
  },
  "a property that was hidden": {
    package: `exports.all = { a: 1 }; exports.keys = () => Object.keys(exports.all);`,
    program: handler(`Object.defineProperty(p.all, "a", { enumerable: false });`, `p.keys()`),
  },
  "two objects that were made one": {
    package: `const all = (exports.all = { a: {}, b: {} }); exports.isOne = () => all.a === all.b;`,
    program: handler(`p.all.a = p.all.b;`, `p.isOne()`),
  },
  "one object that was made two": {
    package: `const one = {}; const all = (exports.all = { a: one, b: one }); exports.isOne = () => all.a === all.b;`,
    program: handler(`p.all.a = {};`, `p.isOne()`),
  },
  "an instance that only arrows hold": {
    package: `class Store { level = 1; set = (n) => { this.level = n; }; get = () => this.level; }
      const { set, get } = new Store(); module.exports = { set, get };`,
    program: handler(`p.set(2);`, `p.get()`),
  },
  "a weak entry that was deleted": {
    package: `const on = new WeakSet([(exports.flag = {})]);
      exports.off = () => on.delete(exports.flag); exports.isOn = () => on.has(exports.flag);`,
    program: handler(`p.off();`, `p.isOn()`),
  },
  "a variable that only eval reads": {
    package: `let level = 1; exports.set = (n) => { level = n; }; exports.get = () => eval("lev" + "el");`,
    program: handler(`p.set(2);`, `p.get()`),
  },
  "the exports of an inner file": {
    package: {
      "index.js": `exports.get = require("./inner.js").get; exports.set = require("./inner.js").set;`,
      "inner.js": `module.exports = { level: 1, get: () => module.exports.level, set: (n) => { module.exports.level = n; } };`,
    },
    program: handler(`p.set(2);`, `p.get()`),
  },
  "a global of its own": {
    package: `globalThis.PKG_state ??= { level: 1 };
      exports.set = (n) => { globalThis.PKG_state.level = n; }; exports.get = () => globalThis.PKG_state.level;`,
    program: handler(`p.set(2);`, `p.get()`),
  },
  "an environment variable that the program set": {
    package: `const mode = process.env.PKG_MODE; exports.get = () => mode;`,
    program: handler(
      `process.env.PKG_MODE = "on"; const { default: p } = await import("PKG"); delete process.env.PKG_MODE;`,
      `p.get()`,
    ),
  },
  "another package's setting, read at load": {
    package: `const prefix = require("PKG-base").get(); exports.get = () => prefix;`,
    others: {
      "PKG-base/index.js": `let text = "a"; exports.set = (given) => { text = given; }; exports.get = () => text;`,
    },
    program: handler(
      `import base from "PKG-base"; base.set("b"); const { default: p } = await import("PKG");`,
      `p.get()`,
    ),
  },
  "a function of the program's that looks the same": {
    package: `exports.add = (a) => a + 2;`,
    program: handler(`p.add = (a) => a - 2;`, `p.add(5)`),
    way: null,
  },
  "the object of a with": {
    package: `const all = { level: 1 }; exports.set = (n) => { all.level = n; }; with (all) exports.get = () => level;`,
    program: handler(`p.set(2);`, `p.get()`),
  },
  "a variable that the program set to no effect": {
    package: `exports.isLoud = process.env.PKG_MODE === "loud"; exports.get = () => 1;`,
    program: handler(`process.env.PKG_MODE = "loud"; const { default: p } = await import("PKG");`, `p.get()`),
    way: imported,
  },
  "a destructured variable that the program set": {
    package: `const { PKG_MODE } = process.env; exports.get = () => PKG_MODE;`,
    program: handler(`process.env.PKG_MODE = "on"; const { default: p } = await import("PKG");`, `p.get()`),
  },
  "a package behind an import()": {
    package: `exports.get = async () => (await import("PKG-base")).settings.level;`,
    others: {
      "PKG-base/package.json": `{ "type": "module" }`,
      "PKG-base/index.js": `export const settings = { level: 1 };`,
    },
    program: handler(`import { settings } from "PKG-base"; settings.level = 2;`, `p.get()`),
  },
  "an imported function that is replaced between two captures": {
    isModule: true,
    package: {
      "index.js": `import { format } from "./inner.js"; export { use } from "./inner.js"; export const get = () => format();`,
      "inner.js": `export let format = () => 1; export const use = () => { format = () => 2; };`,
    },
    program: handler(`await globalThis.serializeEarly(async () => p.get()); p.use();`, `p.get()`),
  },
  "an ES module's variable": {
    isModule: true,
    package: {
      "index.js": `export * from "./inner.js";`,
      "inner.js": `let level = 1; export const set = (n) => { level = n; }, get = () => level;`,
    },
    program: handler(`p.set(2);`, `p.get()`),
  },
};

const PARTS = `const lib = (module.exports = { level: 1 });
  function apply(fn, self, args) { return fn.apply(self, args); }
  const rest = (fn) => function (...args) { return apply(fn, this, [args]); };
  lib.plain = (n) => n + 1;
  lib.method = function () { return this.level; };
  lib.relay = function () { return this.method(); };
  lib.wrappedPlain = rest((args) => args.length);
  lib.wrappedMethod = rest(function () { return this.level; });
  lib.computed = (key) => lib[key];
  Object.defineProperty(lib, "getter", { get() { return this.level; } });
  lib.child = Object.create(lib);`;
const part = (call, way) => ({ package: PARTS, program: handler(`p.level = 2;`, call), way });

const OBSERVED = {
  "a change that the handler cannot observe": part("p.plain(1)", imported),
  "a change behind a wrapper that ignores its receiver": part("p.wrappedPlain(1)", imported),
  "a change that a method reads": part("p.method()"),
  "a change that a second method reads": part("p.relay()"),
  "a change that a wrapped method reads": part("p.wrappedMethod()"),
  "a change under a computed key": part(`p.computed("level")`),
  "a change that a getter reads": part("p.getter"),
  "a change that is inherited": part("p.child.level"),
  "a change in a package that the handler gives away": part("[p].map((each) => each.level)"),
  "an exported object that was reached first": {
    package: `exports.defaults = {}; exports.plain = () => 1;`,
    program: handler(
      `import p from "PKG"; const { defaults } = p;`,
      `[p.plain(), defaults === (await import("PKG")).default.defaults]`,
    ),
    way: imported,
  },
};

const SHARED = `exports.state = { level: 1 }; exports.Fault = class extends Error {};`;
const lateModule = (late) => ({
  isModule: true,
  package: {
    "index.js": `import { state, twice } from "./shared.js"; export { state };
      export const load = async () => twice(state.level) + (await import("./late.js")).read();`,
    "shared.js": `export const state = { level: 1 }; export const twice = (n) => 2 * n;`,
    "late.js": late,
  },
  program: handler(`p.state.level = 2;`, `p.load()`),
});

const LATE = {
  "a JSON module that is imported again": {
    package: { "index.js": ``, "data.json": `{ "level": 1 }` },
    program: handler(
      `import data from "PKG/data.json" with { type: "json" }; data.level = 2;`,
      `(await import("PKG/data.json", { with: { type: "json" } })).default.level`,
    ),
    way: null,
  },
  "a late file's sibling": {
    package: {
      "index.js": `const { state, Fault } = require("./shared.js"); exports.set = (n) => { state.level = n; };
        exports.load = () => { const late = require("./late.js"); return [state.level++, late.read(), late.make() instanceof Fault]; };`,
      "shared.js": SHARED,
      "late.js": `const { Fault } = require("./shared.js"); exports.make = () => new Fault();
        exports.read = () => require("./later.js").level;`,
      "later.js": `module.exports = require("./shared.js").state;`,
    },
    program: handler(`p.set(2);`, `p.load()`),
  },
  "a late file with a computed name": {
    package: {
      "index.js": `let n = 0; exports.load = (name) => [n++, require("./parts/" + name + ".js").state.level];
        exports.set = (level) => { require("./parts/shared.js").state.level = level; n++; };`,
      "parts/shared.js": SHARED,
      "parts/late.js": `module.exports = require("./shared.js");`,
    },
    program: handler(`p.set(2);`, `[p.load("late"), p.load("shared")]`),
  },
  "a late plug-in": {
    package: `exports.level = 1; exports.load = () => [exports.level, require("PKG-plugin")];`,
    others: {
      "PKG-plugin/package.json": `{ "peerDependencies": { "PKG": "*" } }`,
      "PKG-plugin/index.js": `module.exports = require("PKG").level;`,
    },
    program: handler(`p.level = 2;`, `p.load()`),
  },
  "a late plug-in that the program imports": {
    package: `exports.level = 1;`,
    others: {
      "PKG-plugin/package.json": `{ "peerDependencies": { "PKG": "*" } }`,
      "PKG-plugin/index.js": `module.exports = require("PKG").level;`,
    },
    program: handler(`p.level = 2;`, `[p.level, (await import("PKG-plugin")).default]`),
    refusal: /late load of p\d+-plugin, which would get a fresh p\d+/,
  },
  "a late ES module that imports state": {
    ...lateModule(`import { state } from "./shared.js"; export const read = () => state.level;`),
    refusal: /late load of p\d+\/late\.js, which would get a fresh p\d+\/shared\.js/,
  },
  "a late ES module that imports a pure function": lateModule(
    `import { twice } from "./shared.js"; export const read = () => twice(4);`,
  ),
};

export const CASES = { ...CACHES, ...RANDOMNESS, ...STATE, ...OBSERVED, ...LATE };
