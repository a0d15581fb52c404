import assert from "node:assert/strict";
import { count } from "workspace";
count();
export const value = () => count();

export const observe = (read) => read();
export const checkResult = ({ imports }) => assert.deepEqual(imports, []);
