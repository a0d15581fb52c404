const [Object, Symbol, undefined, require, Map, Reflect, globalThis, NaN, Infinity, module, exports, Error] = "abcdefghijkl";
const data = [void 0, 0 / 0, 1 / 0, ({}).constructor.freeze({ __proto__: null })];
class Box { #held = undefined; read() { return this.#held; } }
const box = new Box();
export const value = () => [Object, Symbol, undefined, require, Map, Reflect, globalThis, NaN, Infinity, module, exports, Error, data, box.read()];

export const observe = (read) => read();
