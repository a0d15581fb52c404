/* global assert, serialize, SerializeError, refusalOf, save, gc */
// Serializing is invisible, stops when told, and takes time in proportion to what it is given.
import test from "ava";
import { SAMPLE_RESULT, useSample } from "./support/probed.mjs";
import { isLong, runProgram } from "./support/program.mjs";

const input = new URL("support/probed.mjs", import.meta.url).href;

test("nothing stays behind, after success or failure", async (t) => {
  const { result, stderr } = await runProgram(
    t,
    async (probed) => {
      const { sample } = await import(probed);
      const { getEventListeners } = await import("node:events");
      const { url } = await import("node:inspector");
      const { signal } = new AbortController();
      const snapshot = () => ({
        globals: Reflect.ownKeys(globalThis).map(String),
        prototypes: [Object, Function, Array, Promise, Error].map((type) =>
          [type, type.prototype].flatMap(Reflect.ownKeys).map(String),
        ),
        listeners: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
        onSignal: getEventListeners(signal, "abort").length,
        resources: process.getActiveResourcesInfo().filter((name) => !/Req/.test(name)),
        stacks: [Error.stackTraceLimit, String(Error.prepareStackTrace)],
        environment: Object.keys(process.env),
        inspector: url(),
      });
      const before = snapshot();
      await serialize([sample, new Promise((resolve) => setTimeout(resolve, 5))], { signal });
      await refusalOf([sample, [].values()], { signal });
      await refusalOf([sample, new Promise(() => {})], { signal, promiseTimeout: 5 });
      await refusalOf(sample, { signal, replace: (value) => assert.notEqual(value, "held") });
      await new Promise((resolve) => setTimeout(resolve, 5));
      await new Promise(setImmediate);
      assert.deepEqual(
        { ...snapshot(), resources: snapshot().resources.filter((name) => name !== "Immediate") },
        before,
      );
      assert.throws(() => new Function("return %IsSmi(1)"), SyntaxError);
      // A breakpoint left behind would end these calls early.
      return sample.map((each) => each());
    },
    { input },
  );
  t.deepEqual(result, SAMPLE_RESULT);
  t.is(stderr, "");
});

test("a flag that the user gave stays on", async (t) => {
  const main = async (probed) => {
    await serialize((await import(probed)).sample);
    return new Function("return %IsSmi(1)")();
  };
  t.true((await runProgram(t, main, { input, flags: ["--allow-natives-syntax"] })).result);
});

test("fifty concurrent calls give the texts of fifty in turn", async (t) => {
  const { result, stderr } = await runProgram(
    t,
    async (probed) => {
      const { sample } = await import(probed);
      const textOf = async (id) => {
        const late = new Promise((resolve) => setTimeout(resolve, id % 3, id));
        return (await serialize([sample.slice(0, 3), () => [id, late]], { format: id % 2 ? "cjs" : "esm" })).text;
      };
      const ids = [...Array(50).keys()];
      const [together, inTurn] = [await Promise.all(ids.map(textOf)), []];
      for (const id of ids) inTurn.push(await textOf(id));
      return { together, inTurn };
    },
    { input },
  );
  t.deepEqual(result.together, result.inTurn);
  t.is(new Set(result.together).size, 50);
  t.is(stderr, "");
});

test("the heap stays level over many calls, and lets go of what was serialized", async (t) => {
  t.timeout(900_000);
  const calls = isLong ? 10_000 : 100;
  const { result } = await runProgram(
    t,
    async ([probed, count]) => {
      const { sample } = await import(probed);
      const serializeOne = async () => {
        const ballast = { text: Math.random().toString().repeat(2000).toUpperCase() };
        await serialize([sample, () => ballast]);
        return new WeakRef(ballast);
      };
      const heapAfter = async (turns) => {
        let last;
        for (let turn = 0; turn < turns; turn++) last = await serializeOne();
        await new Promise(setImmediate);
        for (let round = 0; round < 3; round++) gc();
        assert.equal(last.deref(), undefined);
        return process.memoryUsage().heapUsed;
      };
      const warm = await heapAfter(Math.min(count / 5, 500));
      return (await heapAfter(count)) - warm;
    },
    { input: [input, calls], flags: ["--expose-gc"], timeout: 900_000 },
  );
  t.log(`${result} bytes more after ${calls} calls`);
  t.true(result < 2_000_000);
});

test("an AbortSignal stops it, with its reason", async (t) => {
  const { result } = await runProgram(t, async () => {
    const busy = setInterval(() => {}, 1000);
    const soon = (reason) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(reason), 10);
      return controller.signal;
    };
    const midway = new AbortController();
    const reasons = [
      await refusalOf(1, { signal: AbortSignal.abort("at once") }),
      await refusalOf([new Promise(() => {})], { signal: soon("in a promise"), promiseTimeout: Infinity }),
      await refusalOf([1], { signal: soon("in the hook"), replace: () => new Promise(() => {}) }),
      await refusalOf(
        Array.from({ length: 50_000 }, () => ({})),
        { signal: midway.signal, replace: () => midway.abort("in the walk") },
      ),
    ];
    clearInterval(busy);
    return reasons;
  });
  t.deepEqual(result, ["at once", "in a promise", "in the hook", "in the walk"]);
});

test("a pending promise is awaited, or refused, and never hangs", async (t) => {
  const { result, load } = await runProgram(t, async () => {
    const state = { step: 0 };
    state.ready = new Promise((resolve) =>
      setTimeout(() => resolve({ inner: new Promise((next) => setTimeout(next, 5, ++state.step)) }), 5),
    );
    await save("out.mjs", state);
    const dry = await refusalOf({ never: new Promise(() => {}) }, { promiseTimeout: Infinity });
    const restless = { current: new Promise(() => {}) };
    let settle;
    const replacing = setInterval(
      () => (settle?.(), (restless.current = new Promise((resolve) => (settle = resolve)))),
      1,
    );
    const late = await refusalOf({ slow: new Promise(() => {}) }, { promiseTimeout: 20 });
    const endless = await refusalOf(restless, { promiseTimeout: 20 });
    clearInterval(replacing);
    const hook = await refusalOf([1], { replace: () => new Promise(() => {}) });
    return [dry, late, endless, hook].map(({ code, path }) => [code, path.at(-1)?.name ?? ""].join(" "));
  });
  t.deepEqual(result, [
    "pending-promise .never",
    "pending-promise .slow",
    "pending-promise .current",
    "pending-promise ",
  ]);
  t.deepEqual(await load("out.mjs", async ({ step, ready }) => [step, await (await ready).inner]), [1, 1]);
});

test("a rejection stays unhandled in the original, and does not stop the output from loading", async (t) => {
  const { result, load } = await runProgram(t, async () => {
    const seen = [];
    process.on("unhandledRejection", (reason) => seen.push(reason));
    await save("out.mjs", [new Promise((_, reject) => setTimeout(reject, 5, "reason"))]);
    await new Promise(setImmediate);
    return seen;
  });
  t.deepEqual(result, ["reason"]);
  t.is(
    await load("out.mjs", ([promise]) => new Promise(setImmediate).then(() => promise).catch((reason) => reason)),
    "reason",
  );
});

const PATCHES = {
  "enumerable members on prototypes": () => {
    Object.prototype.extra = { type: "Identifier", name: "extra" };
    Array.prototype.last = function () {};
    Function.prototype.method = function () {};
  },
  "toJSON on strings": () => {
    String.prototype.toJSON = BigInt.prototype.toJSON = () => "patched";
  },
  "wrapped methods": () => {
    for (const [holder, key] of [
      [Array.prototype, "map"],
      [Map.prototype, "get"],
      [Object, "keys"],
      [JSON, "stringify"],
      [Promise.prototype, "then"],
      [Function.prototype, "bind"],
    ]) {
      const original = holder[key];
      holder[key] = function (...args) {
        return Reflect.apply(original, this, args);
      };
    }
  },
  "a lying Function.prototype.toString": () => {
    Function.prototype.toString = () => "function () { [native code] }";
  },
  "replaced Promise, Date and timers": () => {
    globalThis.Promise = class extends Promise {};
    globalThis.Date = class extends Date {};
    globalThis.setTimeout = globalThis.setImmediate = () => ({ unref() {} });
  },
  "a stack trace hook": () => {
    Error.prepareStackTrace = (_, frames) => frames;
    Error.stackTraceLimit = 0;
  },
};

for (const [name, patch] of Object.entries(PATCHES)) {
  test(`with ${name}`, async (t) => {
    const main = async ([probed, patchText]) => {
      const { sample } = await import(probed);
      const rows = Array.from({ length: 500 }, (_, id) => ({ id, tags: ["a"] }));
      const late = new Promise((resolve) => setTimeout(resolve, 200, "late"));
      const value = { sample, rows, late, when: new Date(5), error: new Error("e") };
      new Function(`(${patchText})()`)();
      await save("out.mjs", value);
    };
    const { load } = await runProgram(t, main, { input: [input, String(patch)] });
    const use = `async ({ sample, rows, late, when, error }) => [(${useSample})(sample), rows[499], await late, +when, error.message]`;
    t.deepEqual(await load("out.mjs", use), [SAMPLE_RESULT, { id: 499, tags: ["a"] }, "late", 5, "e"]);
  });
}

test("a toJSON on Object.prototype is never called", async (t) => {
  const main = async () => {
    const captured = [1];
    let calls = 0;
    Object.prototype.toJSON = () => calls++;
    const { text } = await serialize(() => captured);
    delete Object.prototype.toJSON;
    return [calls, (await import(`data:text/javascript,${encodeURIComponent(text)}`)).default()];
  };
  t.deepEqual((await runProgram(t, main)).result, [0, [1]]);
});

test("where the permission model denies the inspector, the error says so", async (t) => {
  const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
  const main = async () => {
    const captured = [1];
    const error = await refusalOf(() => captured);
    return [error instanceof SerializeError, error.code, /permission/.test(error.message)];
  };
  t.deepEqual((await runProgram(t, main, { flags: [flag, "--allow-fs-read=*"] })).result, [true, "inspector", true]);
});

test("past a limit it refuses within a small heap, and names the heaviest path", async (t) => {
  const { result } = await runProgram(
    t,
    async () => {
      const text = "x".repeat(1_000_000);
      const refusals = [
        await refusalOf({ light: [1], heavy: Array.from({ length: 600_000 }, () => ({})) }, { maxValues: 10_000 }),
        await refusalOf({ light: [1], heavy: Array(3_000_000).fill(0) }, { maxValues: 10_000 }),
        await refusalOf({ light: [1], heavy: new Uint8Array(600_000_000) }),
        await refusalOf(
          { light: [1], heavy: Array.from({ length: 2000 }, (_, index) => text.slice(index)) },
          { maxOutputSize: 5_000_000 },
        ),
        await refusalOf(
          { light: [1], heavy: { start: 0 } },
          {
            maxValues: 1000,
            replace: (value) => (typeof value === "number" && value !== 1 ? { next: 0 } : undefined),
          },
        ),
      ];
      return refusals.map(({ code, path, stack }) => (code === "limit" ? path[1].name : stack));
    },
    { flags: ["--max-old-space-size=128"] },
  );
  t.deepEqual(result, Array(5).fill(".heavy"));
});

const size = isLong ? 1_000_000 : 20_000;

/** Each makes a value of about `count` parts, and counts them again in the restored one. */
const LARGE = {
  "a deep list": [
    (count) =>
      Array(count)
        .fill()
        .reduce((next) => ({ next }), null),
    (list) => {
      let count = 0;
      for (; list; list = list.next) count++;
      return count;
    },
  ],
  "a doubly linked list": [
    (count) =>
      Array(count)
        .fill()
        .reduce((next) => {
          const link = { next, previous: null };
          if (next) next.previous = link;
          return link;
        }, null),
    (list) => {
      let count = 1;
      for (; list.next?.previous === list; list = list.next) count++;
      return count;
    },
  ],
  "a chain of weak entries": [
    (count) => {
      const next = new WeakMap();
      let key = {};
      for (let index = 0; index < count; index++) {
        const after = key;
        next.set((key = {}), after);
      }
      return [next, key];
    },
    ([next, key]) => {
      let count = 0;
      for (; next.has(key); key = next.get(key)) count++;
      return count;
    },
    0.2,
  ],
  "parameters that are tied to `arguments`": [
    (count) => Array.from({ length: count }, new Function("n", "n = 0; return [() => ++n, arguments];")),
    (pairs) => pairs.filter(([add, args]) => add() === 1 && args[0] === 1).length,
    0.01,
  ],
  "distinct strings": [
    (count) => new Set(Array.from({ length: count }, (_, index) => `text ${index}`)),
    (set) => set.size,
    0.4,
  ],
  "a chain of closures": [
    (count) =>
      Array(count)
        .fill()
        .reduce((next) => () => next, null),
    (link) => {
      let count = 0;
      for (; link; link = link()) count++;
      return count;
    },
    0.05,
  ],
  "a chain of private fields": [
    (count) => {
      class Link {
        #next;
        constructor(next) {
          this.#next = next;
        }
        get next() {
          return this.#next;
        }
      }
      return Array(count)
        .fill()
        .reduce((next) => new Link(next), null);
    },
    (list) => {
      let count = 0;
      for (; list; list = list.next) count++;
      return count;
    },
    0.2,
  ],
  "a chain of maps": [
    (count) =>
      Array(count)
        .fill()
        .reduce((next) => new Map([[0, next]]), null),
    (map) => {
      let count = 0;
      for (; map; map = map.get(0)) count++;
      return count;
    },
    0.2,
  ],
  "an array of the greatest length": [
    (count) => {
      const array = Array(2 ** 32 - 1);
      for (let index = 0; index < count; index++) array[2 ** 32 - 2 - index * 1000] = index;
      return array;
    },
    (array) => (array.length === 2 ** 32 - 1 ? Object.keys(array).length : 0),
    0.1,
  ],
};

for (const [name, [make, count, share = 1]] of Object.entries(LARGE)) {
  const parts = size * share;
  (isLong ? test.serial : test)(`${name}, with ${parts} parts`, async (t) => {
    const { result, load } = await runProgram(
      t,
      `async () => {
      const [value, start] = [(${make})(${parts}), performance.now()];
      await save("out.mjs", value);
      return Math.round(performance.now() - start);
    }`,
    );
    if (isLong) t.log(`${result} ms to serialize`);
    t.is(await load("out.mjs", count), parts);
  });
}
