import assert from "node:assert/strict";
import { makeHidden } from "linked";
const thing = makeHidden();
export const value = () => [thing.kind(), makeHidden().constructor === thing.constructor];

export const observe = (read) => read();
export const checkResult = ({ imports }) => assert.deepEqual(imports.map(({ name }) => name), ["linked"]);
