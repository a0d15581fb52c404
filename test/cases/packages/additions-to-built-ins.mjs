import assert from "node:assert/strict";
import "metadata";
class Tagged {}
Reflect.setCaseTag(Tagged, "tag");
export const value = () => [Reflect.getCaseTag(Tagged), [1, 2].caseLast()];

export const observe = (read) => read();
export const checkResult = ({ captures }) => assert.equal(captures.filter(({ kind }) => kind === "built-in member").length, 2);
