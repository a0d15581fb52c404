import assert from "node:assert/strict";
const error = new Error("first");
error.stack = "Custom: text";
const captured = { message: "plain" };
Error.captureStackTrace(captured);
export const value = [error, captured];

export const observe = ([error, captured]) => [error.stack, captured.stack.split("\n")[0], Object.keys(captured)];
export const checkResult = ({ text }) => assert.doesNotMatch(text, /error-stack-text\.mjs:\d+:\d+/);
