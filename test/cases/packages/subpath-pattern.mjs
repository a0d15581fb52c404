import assert from "node:assert/strict";
import trim from "@scope/dual/tools/trim";
export const value = () => trim(" a ");

export const observe = (read) => read();
export const checkResult = ({ imports }) => assert.equal(imports[0].entries[0].specifier, "@scope/dual/tools/trim");
