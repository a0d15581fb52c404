const log = [];
const note = (what, result) => (log.push(what), result);
class Counter extends note("heritage", Object) {
  static total = note("static", 1);
  static #hidden = note("private static", 2);
  static { note("block"); }
  [note("field key", "field")] = note("field", 3);
  #own = note("private field", 4);
  constructor(a = note("default")) { super(); note("constructor"); }
  [note("key", "method")]() { return [this.#own, Counter.#hidden]; }
}
Counter.total = 10;
export const value = { log, counter: new Counter() };

export const observe = ({ log, counter }) => [[...log], counter.method(), new counter.constructor(), log];
