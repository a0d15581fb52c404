import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const here = fileURLToPath(new URL(".", import.meta.url));

/** This Node, and the others that run.mjs was given. */
export const nodes = [process.execPath, ...JSON.parse(process.env.OTHER_NODES ?? "[]")];

/** A folder for one test. By default it is one from which the installed packages resolve. */
export function scratch(t, files = {}, parent = path.join(here, ".scratch")) {
  mkdirSync(parent, { recursive: true });
  const directory = mkdtempSync(path.join(parent, "test-"));
  t.teardown(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    writeFileSync(path.join(directory, name), text);
  }
  return directory;
}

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
