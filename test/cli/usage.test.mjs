import test from "ava";
import { project } from "../support/round-trip.mjs";
import { cli, read } from "./support.mjs";

test("--version gives the package's", async (t) => {
  t.is((await cli(project, "--version")).stdout, `${JSON.parse(read(project, "package.json")).version}\n`);
});

test("the help and the manual list the same flags", async (t) => {
  const flagsIn = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, flag]) => flag))].sort();
  const help = flagsIn((await cli(project, "--help")).stdout, /^ +(?:-\w, )?(--[\w-]+)/gm);
  t.true(help.includes("--out"));
  t.deepEqual(flagsIn(read(project, "docs/cli.md"), /^\| `(--[\w-]+)/gm), help);
});

test("a command's help has its own flags and examples", async (t) => {
  const { stdout } = await cli(project, "why", "--help");
  t.regex(stdout, /--depth[^]*Examples:\n {2}closurepack why /);
  t.notRegex(stdout, /--out PATH/);
});

for (const [args, message] of [
  ["", "no command given"],
  ["serialise a.mjs", 'unknown command "serialise"'],
  ["serialize a.mjs b.mjs", 'unexpected argument "b.mjs"'],
  ["serialize a.mjs --outt b.mjs", "Unknown option '--outt'"],
  ["serialize a.mjs --format esm --out b.cjs", "Node would load b.cjs as cjs"],
  ["serialize a.mjs --max-values lots", "--max-values must be a number"],
  ["why a.mjs --out b.mjs", "why takes no --out"],
  ["pack a.mjs", "pack needs --out"],
]) {
  test(`"${args}" is a usage error`, async (t) => {
    const { code, stdout, stderr } = await cli(project, ...args.split(" ").filter(Boolean));
    t.deepEqual({ code, stdout }, { code: 2, stdout: "" });
    t.true(stderr.startsWith(`closurepack: ${message}`), stderr);
  });
}
