import assert from "node:assert/strict";
export const value = async () => [(await import("lazy-module")).answer, (await import("node:path")).posix.sep];

export const observe = (read) => read();
export const checkResult = ({ imports }) => assert.ok(imports.some(({ name }) => name === "lazy-module"));
