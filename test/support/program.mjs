import path from "node:path";
import { node, scratch } from "./round-trip.mjs";

/** LONG_TESTS=1 runs the tests of size and load at their full size. */
export const isLong = Boolean(process.env.LONG_TESTS);

const PRELUDE = `import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { serialize, SerializeError } from "closurepack";
const refusalOf = (value, options) => serialize(value, options).then(() => assert.fail("it was not refused"), (error) => error);
const save = async (name, value, options) => writeFileSync(name, (await serialize(value, options)).text);
`;

/**
 * Runs `main` as the whole of a program. Only its text travels, so it sees the names of the prelude and none of the
 * test's. Gives what it returns, through JSON, and a way to run `use` on an output of `save` in a fresh process.
 */
export async function runProgram(t, main, { input, flags = [], env, files, timeout = 120_000 } = {}) {
  const source = `${PRELUDE}console.log(JSON.stringify((await (${main})(${JSON.stringify(input)})) ?? null));`;
  const cwd = scratch(t, { ...files, "main.mjs": source });
  const { stdout, stderr } = await node([...flags, path.join(cwd, "main.mjs")], {
    cwd,
    timeout,
    env: { ...process.env, ...env },
  });
  const load = async (name, use) => {
    const script = `console.log(JSON.stringify(await (${use})((await import("./${name}")).default)));`;
    return JSON.parse((await node(["--input-type=module", "--eval", script], { cwd })).stdout);
  };
  return { result: JSON.parse(stdout), stderr, load, cwd };
}
