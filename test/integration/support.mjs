import { execFile, execFileSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { folderIn } from "../support/folders.mjs";

export const here = fileURLToPath(new URL(".", import.meta.url));

/** This Node, and the others that run.mjs was given. */
export const nodes = [process.execPath, ...JSON.parse(process.env.OTHER_NODES ?? "[]")];

/** A folder for one test. By default it is one from which the installed packages resolve. */
export const scratch = (t, files, parent = path.join(here, ".scratch")) => folderIn(t, parent, files);

/** A file of an installed package. */
export const bin = (file) => path.join(here, "node_modules", file);

export const hasNodeSnapshots = (node) =>
  execFileSync(node, ["-p", "'snapshot' in require('node:test')"]).includes("true");

/** Runs Node and gives its standard output. Rejects, with all that it printed, where it exits non-zero. */
export async function run(args, { node = process.execPath, cwd, env } = {}) {
  const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, timeout: 120_000 };
  try {
    return (await promisify(execFile)(node, args, options)).stdout;
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}
