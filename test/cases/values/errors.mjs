import assert from "node:assert/strict";
class HttpError extends RangeError { status = 404; }
const looped = new Error("outer", { cause: new TypeError() });
looped.cause.cause = looped;
export const value = [looped, new HttpError("gone"), new AggregateError([looped], "many"), Object.assign(new Error("a"), { name: "Renamed", message: 7 })];
export const checkResult = ({ text }) => assert.doesNotMatch(text, /errors\.mjs:\d+:\d+/);
