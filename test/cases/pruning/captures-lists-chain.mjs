import assert from "node:assert/strict";
const table = { rows: "x".repeat(200) };
const load = () => table;
export const value = function handler() { return load(); };

export const observe = (handler) => handler();
export const checkResult = ({ captures: [first, second] }) => {
  assert.deepEqual([first.name, second.path, second.parent, second.kind], ["load", "handler > load > table", 0, "variable"]);
  assert.ok(first.size > second.size && second.size >= 200);
};
