import assert from "node:assert/strict";
const forced = "pulled in";
function make(local) { return () => eval("local"); }
export const value = make(forced);

export const observe = (read) => read();
export const checkResult = ({ captures }) => assert.match(captures.find(({ name }) => name === "forced").reason, /eval/);
