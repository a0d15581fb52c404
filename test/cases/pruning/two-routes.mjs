import assert from "node:assert/strict";
const shared = { a: 1, b: 2, c: "LEFT-OUT" };
const holder = { shared };
export const value = [() => shared.a++, () => [holder.shared.a, holder.shared.b, holder.shared === shared]];

export const observe = ([up, read]) => [up(), read()];
export const checkResult = ({ text }) => assert.doesNotMatch(text, /LEFT-OUT/);
