/* global assert, serialize, SerializeError, save, writeFileSync */
/* oxlint-disable no-unused-private-class-members */
// Serializing runs none of the program's code, wherever it is called from.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { exercise, makeForms, SAMPLE_RESULT, useSample } from "./support/probed.mjs";
import { runProgram } from "./support/program.mjs";

const input = new URL("support/probed.mjs", import.meta.url).href;

/** Entering these would run their code, and nothing else tells their scopes apart. */
const MAY_BE_REFUSED = new Set(["computed pattern", "shadowing body", "hoisted first", "frozen derived"]);

// Its only place for a breakpoint is its return, which V8 cannot find once the function around it is collected.
MAY_BE_REFUSED.add("write in a default");

// Node 22 aborts at a breakpoint in a field of a class that also has static initialisers.
if (process.versions.node.startsWith("22.")) {
  for (const name of ["static before field", "static between fields", "static around field"]) MAY_BE_REFUSED.add(name);
}

test("no form of function runs while its scope is identified", async (t) => {
  const { result, load } = await runProgram(
    t,
    async (probed) => {
      const { makeForms, ran } = await import(probed);
      const forms = makeForms();
      const outcomes = {};
      // The functions that made the forms are gone after this.
      globalThis.gc();
      for (const [index, { name, value }] of forms.entries()) {
        ran.length = 0;
        const refusal = await save(`${index}.mjs`, value).catch((error) =>
          error instanceof SerializeError ? error.code : error.stack,
        );
        await new Promise(setImmediate);
        outcomes[name] = { ran: [...ran], counts: [value[1](), value[2]()], refusal };
      }
      const imports = forms.map(({ name }, index) =>
        outcomes[name].refusal ? "null" : `(await import("./${index}.mjs")).default`,
      );
      writeFileSync("all.mjs", `export default [${imports}];`);
      return outcomes;
    },
    { input, flags: ["--expose-gc"] },
  );
  const restored = await load("all.mjs", `(all) => Promise.all(all.map((form) => form && (${exercise})(form)))`);
  for (const [index, { name, value }] of makeForms().entries()) {
    const isExcused = MAY_BE_REFUSED.has(name) && result[name].refusal === "unsupported";
    const { ran, counts, refusal } = result[name];
    const expected = { name, ran: [], counts: [0, 0], outcome: isExcused ? refusal : await exercise(value) };
    t.deepEqual({ name, ran, counts, outcome: refusal ?? restored[index] }, expected);
  }
});

test("no getter, trap, conversion or species runs", async (t) => {
  const { result } = await runProgram(t, async () => {
    const ran = [];
    const spy = (name) => () => void ran.push(name);
    const keys = [
      "toJSON",
      "toString",
      "valueOf",
      "then",
      "name",
      "message",
      "stack",
      "constructor",
      "size",
      "length",
      "byteLength",
      "buffer",
      "source",
      "flags",
      "global",
      "href",
      "splice",
    ];
    const symbols = [
      Symbol.iterator,
      Symbol.toPrimitive,
      Symbol.toStringTag,
      Symbol.species,
      Symbol.hasInstance,
      Symbol.for("nodejs.util.inspect.custom"),
    ];
    const spied = (label, object) => {
      for (const key of [...keys, ...symbols])
        Reflect.defineProperty(object, key, { get: spy(`${label} ${String(key)}`), configurable: true });
      return object;
    };
    const traps = (label) =>
      Object.fromEntries(Object.getOwnPropertyNames(Reflect).map((trap) => [trap, spy(`${label} ${trap}`)]));
    const makers = {
      object: () => ({}),
      array: () => [1],
      map: () => new Map([[1, 2]]),
      set: () => new Set([1]),
      weak: () => new WeakMap(),
      date: () => new Date(0),
      regexp: () => /a/,
      error: () => new Error("e"),
      promise: () => Promise.resolve(1),
      buffer: () => new ArrayBuffer(2),
      bytes: () => new Uint8Array(300),
      view: () => new DataView(new ArrayBuffer(1)),
      boxed: () => Object(1),
      function: () => () => {},
      class: () =>
        class {
          #a;
        },
      bound: () => Math.max.bind(),
      iterator: () => new Set([1]).values(),
      generator: () => (function* () {})(),
      instance: () =>
        new (class {
          #a;
        })(),
      ref: () => new WeakRef(keys),
    };
    const values = Object.entries(makers).flatMap(([label, make]) => [
      spied(label, make()),
      Object.setPrototypeOf(make(), spied(`${label}'s prototype`, Object.create(Object.getPrototypeOf(make())))),
      Object.setPrototypeOf(make(), new Proxy({}, traps("inherited trap"))),
    ]);
    values.push(new Proxy({}, traps("trap")), new Proxy(() => {}, traps("trap")));
    values.push(Object.defineProperty(() => keys, "lazy", { get: spy("bound getter").bind(), configurable: true }));
    values.push(Object.setPrototypeOf(() => keys, new Proxy({}, traps("parent trap"))));
    const rejected = (reason) => {
      let reject;
      const promise = new Promise((...settlers) => ([, reject] = settlers));
      promise.catch(() => {});
      reject(reason);
      return promise;
    };
    const holdersOf = (held) => [
      held,
      () => held,
      new WeakMap([[keys, held]]),
      new Map([[held, held]]).entries(),
      new WeakRef(held),
      new Proxy(held, held),
      Array.of.bind(null, held),
      Object.assign(Array.of.bind(), { held }),
      Object.assign(() => keys, { held }),
      Object.assign(new Uint8Array(300), { held }),
      Object.assign((function* () {})(), { held }),
      class {
        static #held = held;
        static read = () => keys;
      },
      function () {
        return () => this;
      }.call(held),
      rejected(held),
    ];
    const holders = values.map(holdersOf);
    const outcomeOf = (value) =>
      serialize([value, keys]).then(
        () => "",
        (error) => (error instanceof SerializeError ? error.message : void ran.push(error.stack)),
      );
    Error.prepareStackTrace = (error) => (error instanceof SerializeError || ran.push("stack hook"), "");
    ran.length = 0;
    for (const each of holders) if (await outcomeOf(each)) for (const one of each) await outcomeOf(one);
    const unnoticed = ran.splice(0);
    // Only the inspector's description shows a bound `this`. Where that has had an effect, the value is refused.
    for (const held of values) {
      const isRefused = (await outcomeOf(Array.of.bind(held))).includes("a `this` that cannot be read");
      if (isRefused) ran.length = 0;
      unnoticed.push(...ran.splice(0));
    }
    return [...new Set(unnoticed)];
  });
  t.deepEqual(result, []);
});

test("a getter that cannot be masked is let through only if it has no effect", async (t) => {
  const { result } = await runProgram(t, async () => {
    let reads = 0;
    const withGetter = (get) => {
      const error = Object.setPrototypeOf(
        new Error(),
        Object.create(Error.prototype, { name: { get }, message: { get } }),
      );
      return Object.assign(() => reads, { error: Object.freeze(error) });
    };
    const { text } = await serialize(withGetter(() => "harmless"));
    const inherits = Object.create(new Proxy({}, { get: (...args) => Reflect.get(args[0], args[1], args[2]) }));
    await serialize(Array.of.bind(inherits));
    const { code } = await refusalOf(withGetter(() => String(++reads)));
    return [text.includes("harmless"), code, reads];
  });
  t.deepEqual(result, [true, "unsupported", 0]);
});

async function saveSample(probed) {
  const { sample, ran } = await import(probed);
  const before = ran.length;
  await save("out.mjs", sample);
  return ran.slice(before);
}

const underConditions = test.macro(async (t, main, options) => {
  const { result, load } = await runProgram(t, main, { input, ...options });
  t.deepEqual(result, []);
  t.deepEqual(await load("out.mjs", useSample), SAMPLE_RESULT);
});

test("under --inspect", underConditions, saveSample, { flags: ["--inspect=127.0.0.1:0"] });
test("with frozen intrinsics", underConditions, saveSample, { flags: ["--frozen-intrinsics"] });
test("with no code generation from strings", underConditions, saveSample, {
  flags: ["--disallow-code-generation-from-strings"],
});

test("once the functions are optimised", underConditions, async (probed) => {
  const { sample, ran } = await import(probed);
  for (let turn = 0; turn < 300_000; turn++) for (const index of [1, 2, 3, 4]) sample[index]();
  ran.length = 0;
  await save("out.mjs", sample);
  return ran;
});

test("beside a debugger that has switched its breakpoints off", underConditions, async (probed) => {
  const { sample, ran } = await import(probed);
  const session = new (await import("node:inspector")).Session();
  session.connect();
  session.post("Debugger.enable");
  session.post("Debugger.setBreakpointsActive", { active: false });
  session.post("Debugger.setSkipAllPauses", { skip: true });
  ran.length = 0;
  await save("out.mjs", sample);
  return ran;
});

test("beside a debugger, which neither pauses nor loses its breakpoint", underConditions, async (probed) => {
  const { sample, ran } = await import(probed);
  const session = new (await import("node:inspector")).Session();
  let pauses = 0;
  session.connect();
  session.on("Debugger.paused", () => (pauses++, session.post("Debugger.resume")));
  session.post("Debugger.enable");
  session.post("Debugger.setPauseOnExceptions", { state: "uncaught" });
  globalThis.watched = sample[3];
  session.post("Runtime.evaluate", { expression: "watched" }, (_, { result: { objectId } }) =>
    session.post("Debugger.setBreakpointOnFunctionCall", { objectId }),
  );
  ran.length = 0;
  await save("out.mjs", sample);
  pauses = 0;
  sample[3]();
  assert.equal(pauses, 1);
  return ran;
});

test("inside AsyncLocalStorage, with async hooks on", underConditions, async (probed) => {
  const { makeForms, sample, ran } = await import(probed);
  const forms = makeForms();
  const { AsyncLocalStorage, createHook, executionAsyncId } = await import("node:async_hooks");
  const storage = new AsyncLocalStorage();
  createHook({ init() {}, before() {}, after() {}, promiseResolve() {} }).enable();
  ran.length = 0;
  await storage.run("context", async () => {
    for (const { value } of forms.filter(({ name }) => /async|generator/.test(name))) {
      const id = executionAsyncId();
      const pending = serialize(value);
      assert.equal(executionAsyncId(), id);
      await pending;
    }
    await save("out.mjs", sample);
    await new Promise(setImmediate);
    assert.equal(storage.getStore(), "context");
  });
  assert.equal(storage.getStore(), undefined);
  return ran;
});

test("in several workers at once", underConditions, async (probed) => {
  const { Worker } = await import("node:worker_threads");
  const { once } = await import("node:events");
  const code = `import { parentPort } from "node:worker_threads";
    import { serialize } from "closurepack";
    import { ran, sample } from ${JSON.stringify(probed)};
    ran.length = 0;
    const texts = [];
    for (let turn = 0; turn < 15; turn++) texts.push((await serialize(sample)).text);
    parentPort.postMessage({ texts, ran });`;
  writeFileSync("worker.mjs", code);
  const answers = (await Promise.all([1, 2, 3].map(() => once(new Worker("./worker.mjs"), "message")))).flat();
  const texts = new Set(answers.flatMap((answer) => answer.texts));
  assert.equal(texts.size, 1);
  writeFileSync("out.mjs", [...texts][0]);
  return answers.flatMap(({ ran }) => ran);
});

test("under coverage, which goes on counting", async (t) => {
  const { result, load, cwd } = await runProgram(
    t,
    async (probed) => {
      const { sample, ran, useSample } = await import(probed);
      useSample([]);
      ran.length = 0;
      await save("out.mjs", sample);
      useSample([]);
      return ran;
    },
    { input, env: { NODE_V8_COVERAGE: "coverage" } },
  );
  t.deepEqual(result, []);
  t.deepEqual(await load("out.mjs", useSample), SAMPLE_RESULT);
  const [report] = readdirSync(path.join(cwd, "coverage"));
  const { functions } = JSON.parse(readFileSync(path.join(cwd, "coverage", report), "utf8")).result.find(
    ({ url }) => url === input,
  );
  const countOf = (name) => functions.find(({ functionName }) => functionName === name).ranges[0].count;
  t.deepEqual([countOf("useSample"), countOf("exercise")], [2, 0]);
});

test("after the function around a closure has been collected", async (t) => {
  const main = async () => {
    const make = `(() => { let n = 0; return [((kept) => kept)((x = n) => [n++, x]), () => n]; })()`;
    writeFileSync("made.cjs", `module.exports = [0, 0].flatMap(() => ${make});`);
    const { default: closures } = await import("./made.cjs");
    for (let round = 0; round < 3; round++) {
      await save("out.mjs", closures);
      for (let turn = 0; turn < 4; turn++) globalThis.gc();
    }
  };
  const { load } = await runProgram(t, main, { flags: ["--expose-gc"] });
  t.deepEqual(await load("out.mjs", (all) => all.map((each) => each())), [[0, 0], 1, [0, 0], 1]);
});

test("after the function around a class has been collected", async (t) => {
  const main = async () => {
    const Made = new Function("key", "return class { [key] = 1 }")("chosen");
    for (let turn = 0; turn < 4; turn++) globalThis.gc();
    await save("out.mjs", Made);
  };
  const { load } = await runProgram(t, main, { flags: ["--expose-gc"] });
  t.deepEqual(await load("out.mjs", (Made) => new Made()), { chosen: 1 });
});
