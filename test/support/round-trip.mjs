// Runs programs in processes of their own, so that a restored value can lean on nothing of the original.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const project = fileURLToPath(new URL("../..", import.meta.url));

/** A folder inside the project, where "closurepack" and the development packages resolve. */
export function scratch(t, files = {}) {
  const parent = path.join(project, ".scratch");
  mkdirSync(parent, { recursive: true });
  const directory = mkdtempSync(path.join(parent, "test-"));
  t.teardown(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    writeFileSync(path.join(directory, name), text);
  }
  return directory;
}

/** Runs Node and gives `{ stdout, stderr }`. Rejects where it exits non-zero. */
export const node = (args, options) =>
  promisify(execFile)(process.execPath, args, { timeout: 120_000, maxBuffer: 2 ** 28, ...options });
