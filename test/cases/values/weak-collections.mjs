import assert from "node:assert/strict";
const [key, chained, lost] = [{}, {}, {}];
const map = new WeakMap([[key, chained], [chained, "end"], [lost, "unreachable"], [Array, "built-in"]]);
export const value = { key, map, set: new WeakSet([key]), ref: new WeakRef(key) };

export const observe = ({ key, map, set, ref }) => [map.get(map.get(key)), map.get(Array), set.has(key), ref.deref() === key];
export const checkResult = ({ text }) => assert.doesNotMatch(text, /unreachable/);
