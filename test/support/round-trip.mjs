// Runs programs in processes of their own, so that a restored value can lean on nothing of the original.
import { execFile } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { folderIn } from "./folders.mjs";

export const project = fileURLToPath(new URL("../..", import.meta.url));

/** A folder inside the project, where "closurepack" and the development packages resolve. */
export const scratch = (t, files) => folderIn(t, path.join(project, ".scratch"), files);

/** Runs Node and gives `{ stdout, stderr }`. Rejects where it exits non-zero. */
export const node = (args, options) =>
  promisify(execFile)(process.execPath, args, { timeout: 120_000, maxBuffer: 2 ** 28, ...options });
