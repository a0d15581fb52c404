import assert from "node:assert/strict";
/** A `checkResult` that wants exactly these packages imported, and these copied. */
export const packages = (imported, copied = []) => ({ imports, captures }) => {
  assert.deepEqual(imports.filter(({ version }) => version).map(({ name, version }) => `${name}@${version}`).sort(), imported);
  assert.deepEqual(captures.filter(({ kind }) => kind === "package").map(({ name }) => name).sort(), copied);
};
