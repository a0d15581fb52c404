/* global save, serialize */
/* oxlint-disable no-extend-native */
// Members that the program adds to built-ins. Each test is a program of its own, since they outlast it.
import test from "ava";
import { runProgram } from "./support/program.mjs";

test("an addition travels, wherever it is and however it is reached", async (t) => {
  const { result, load } = await runProgram(t, async () => {
    const key = Symbol("key");
    const config = { method: "shout", unused: 1 };
    const direct = "whisper";
    const above = Object.getPrototypeOf;
    above(above([].values())).last = function () {
      return [...this].at(-1);
    };
    above(function* () {}).prototype.first = function () {
      return this.next().value;
    };
    above(Int8Array).prototype.total = function () {
      return this[0] + this[1];
    };
    Intl.Collator.prototype.same = function (a, b) {
      return this.compare(a, b) === 0;
    };
    Number.prototype[Symbol.iterator] = function* () {
      for (let count = 0; count < this; count++) yield count;
    };
    Array.prototype[key] = () => "by symbol";
    String.prototype.shout = () => "by property";
    String.prototype.whisper = () => "by variable";
    Array.prototype.each = Array.prototype.forEach;
    Math.atLeastFive = Math.max.bind(null, 5);
    Object.defineProperty(Date.prototype, "epoch", {
      set(time) {
        this.setTime(time);
      },
    });
    const use = () => [
      [1, 2].values().last(),
      (function* () {
        yield 3;
      })().first(),
      Int8Array.of(1, 3).total(),
      new Intl.Collator().same("a", "a"),
      Array.from(2),
      [[][key](), ""[config.method](), ""[direct]()],
      [].each === [].forEach,
      Math.atLeastFive(1),
      Object.assign(new Date(0), { epoch: 6 }).getTime(),
    ];
    await save("out.mjs", use);
    return use();
  });
  t.deepEqual(result, [2, 3, 4, true, [0, 1], ["by symbol", "by property", "by variable"], true, 5, 6]);
  t.deepEqual(await load("out.mjs", (use) => use()), result);
});

test("an addition that nothing leads to stays behind", async (t) => {
  const { result } = await runProgram(t, async () => {
    String.prototype.unused = () => "left behind";
    Array.prototype[Symbol("unused")] = () => "left behind";
    const name = "trim";
    return (await serialize(() => " a "[name]())).text;
  });
  t.notRegex(result, /left behind/);
});

test("a spy on a built-in method is not asked for a value's state", async (t) => {
  const { result, load } = await runProgram(t, async () => {
    const target = {};
    const values = [
      new Date(5),
      /a/g,
      Object(6),
      new DataView(new ArrayBuffer(7)),
      new WeakRef(target),
      new Intl.PluralRules("cy"),
      target,
    ];
    const asked = [];
    const spied = [
      [Date, "getTime"],
      [RegExp, "source"],
      [Number, "valueOf"],
      [DataView, "byteLength"],
      [WeakRef, "deref"],
      [Intl.PluralRules, "resolvedOptions"],
    ];
    for (const [{ prototype }, key] of spied) {
      const part = Object.getOwnPropertyDescriptor(prototype, key).get ? "get" : "value";
      Object.defineProperty(prototype, key, { [part]: () => (asked.push(key), 0) });
    }
    await save("out.mjs", values);
    return asked;
  });
  t.deepEqual(result, []);
  const use = ([date, pattern, box, view, ref, rules, target]) => [
    +date,
    String(pattern),
    +box,
    view.byteLength,
    ref.deref() === target,
    rules.select(3),
  ];
  t.deepEqual(await load("out.mjs", use), [5, "/a/g", 6, 7, true, "few"]);
});

test("a replaced method travels where only the language calls it", async (t) => {
  const main = async () => {
    const { toString } = Date.prototype;
    Date.prototype.toString = () => "some day";
    await save("out.mjs", (time) => `${new Date(time)}`);
    Date.prototype.toString = toString;
  };
  const { load } = await runProgram(t, main);
  t.is(await load("out.mjs", (describe) => describe(0)), "some day");
});
