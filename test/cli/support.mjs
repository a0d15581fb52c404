import { readFileSync } from "node:fs";
import path from "node:path";
import { node, project } from "../support/round-trip.mjs";

export const CLI = path.join(project, "dist/cli.js");

/** Runs the CLI in a folder, and gives `{ code, stdout, stderr }` however it ends. */
export const cli = (cwd, ...args) =>
  node([CLI, ...args], { cwd }).then(
    (streams) => ({ code: 0, ...streams }),
    ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
  );

export const read = (...parts) => readFileSync(path.join(...parts), "utf8");

/** Evaluates an expression in a fresh process, with `m` for the module's exports. */
export async function ask(cwd, file, expression, flags = []) {
  const program = `const m = await import(${JSON.stringify(file)}); console.log(JSON.stringify(await (${expression})));`;
  return JSON.parse((await node([...flags, "--input-type=module", "-e", program], { cwd })).stdout);
}
