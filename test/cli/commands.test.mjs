import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import test from "ava";
import { unzipSync } from "fflate";
import { node, project, scratch } from "../support/round-trip.mjs";
import { ask, cli, read } from "./support.mjs";

const EXAMPLE = path.join(project, "examples/handler");
const SOCKET = `import { Socket } from "node:net";
const pool = { clients: [new Socket()] };
export const handler = () => pool.clients;
`;

test("the example answers alike with its source deleted, also where its package is not installed", async (t) => {
  const cwd = scratch(t);
  const elsewhere = mkdtempSync(path.join(tmpdir(), "closurepack-"));
  t.teardown(() => rmSync(elsewhere, { recursive: true }));
  copyFileSync(path.join(EXAMPLE, "handler.mjs"), path.join(cwd, "handler.mjs"));
  const answersOf = async (file) => (await node([path.join(EXAMPLE, "ask.mjs"), file], { cwd })).stdout;
  const expected = await answersOf("handler.mjs");
  const outside = path.join(elsewhere, "out.cjs");
  t.regex((await cli(cwd, "serialize", "handler.mjs", "--out", "new/out.mjs")).stderr, /imports +fflate@/);
  t.regex((await cli(cwd, "serialize", "handler.mjs", "--out", outside)).stderr, /copies +fflate /);
  rmSync(path.join(cwd, "handler.mjs"));
  t.is(await answersOf("new/out.mjs"), expected);
  t.is(await answersOf(outside), expected);
  t.notRegex(read(cwd, "new/out.mjs"), /not-for-the-target/);
});

test("a refusal shows its chain and no stack, and leaves the old output", async (t) => {
  const cwd = scratch(t, { "a.mjs": SOCKET, "out.mjs": "old" });
  const { code, stdout, stderr } = await cli(cwd, "serialize", "a.mjs", "--out", "out.mjs", "--json");
  t.is(code, 1);
  t.regex(
    stderr,
    /^SerializeError: .*\n {2}handler \(a\.mjs:3\)\n {4}captures pool \(a\.mjs:2\)\n.*\n.*--replace\.\n$/,
  );
  t.like(JSON.parse(stdout).error, { code: "unserializable", path: [{ name: "handler" }, { name: "pool" }] });
  t.is(read(cwd, "out.mjs"), "old");
});

test("--replace loads a hook, and --export-name renames", async (t) => {
  const hook = 'export const replace = (value, path) => (path.endsWith("[0]") ? "swapped" : value);';
  const cwd = scratch(t, { "a.mjs": SOCKET, "hook.mjs": hook });
  const args = ["a.mjs", "-qo", "out.mjs", "--replace", "hook.mjs", "--export-name", "main"];
  t.deepEqual(await cli(cwd, "serialize", ...args), { code: 0, stdout: "", stderr: "" });
  t.deepEqual(await ask(cwd, "./out.mjs", "m.main()"), ["swapped"]);
});

test("the output never replaces the entry", async (t) => {
  const cwd = scratch(t, { "a.mjs": "export default 1;" });
  t.like(await cli(cwd, "serialize", "a.mjs", "--out", "./a.mjs"), {
    code: 1,
    stderr: "closurepack: cannot write ./a.mjs: it is the entry itself\n",
  });
  t.is(read(cwd, "a.mjs"), "export default 1;");
});

test("the output never replaces a module of the program", async (t) => {
  const cwd = scratch(t, { "a.mjs": 'export { default } from "./b.mjs";', "b.mjs": "export default 1;" });
  t.regex((await cli(cwd, "serialize", "a.mjs", "--out", "b.mjs")).stderr, /b\.mjs: it is a module that the program/);
  t.is(read(cwd, "b.mjs"), "export default 1;");
});

const WHERE = "(() => { try { m.handler(); } catch (error) { return error.stack.split('\\n')[1]; } })()";

test("a TypeScript entry is mapped from the output's place", async (t) => {
  const source = "enum Kind { A }\n\nexport function handler(): never {\n  throw new Error(Kind[0]);\n}\n";
  const cwd = scratch(t, { "src/a.ts": source });
  await cli(cwd, "serialize", "src/a.ts", "--out", "dist/my fn.mjs", "--source-map", "--resolve-from", ".");
  t.deepEqual(JSON.parse(read(cwd, "dist/my fn.mjs.map")).sources, ["../src/a.ts"]);
  t.regex(await ask(cwd, "./dist/my fn.mjs", WHERE, ["--enable-source-maps"]), /src.a\.ts:4:9/);
});

test("on standard output the map is inline", async (t) => {
  const cwd = scratch(t, { "a.mjs": "\n\nexport const handler = () => null.x;" });
  writeFileSync(path.join(cwd, "out.mjs"), (await cli(cwd, "serialize", "a.mjs", "--source-map")).stdout);
  t.regex(await ask(cwd, "./out.mjs", WHERE, ["--enable-source-maps"]), /a\.mjs:3:35/);
});

test("pack reports the zip that it wrote", async (t) => {
  const cwd = scratch(t, {
    "package.json": "{}",
    "src/a.mjs": 'export { strToU8 as handler } from "fflate";',
    "notes.txt": "hello",
  });
  const { stdout } = await cli(cwd, "pack", "src/a.mjs", "--out", "fn.zip", "--include", "notes.txt", "--json");
  const zip = readFileSync(path.join(cwd, "fn.zip"));
  const { sha256, files } = JSON.parse(stdout);
  t.is(sha256, createHash("sha256").update(zip).digest("hex"));
  for (const name of ["index.mjs", "index.mjs.map", "notes.txt", "node_modules/fflate/package.json"]) {
    t.is(files.find((file) => file.path === name).size, unzipSync(zip)[name].length);
  }
  const { stderr } = await cli(cwd, "pack", "src/a.mjs", "--out", "fn", "--exclude", "fflate", "--no-source-map");
  t.regex(stderr, /^Wrote fn .*\n {2}imports +fflate@.*\n {2}largest +index\.mjs /);
  t.false(existsSync(path.join(cwd, "fn/node_modules")) || existsSync(path.join(cwd, "fn/index.mjs.map")));
});

const NESTED = `const small = 1;
const table = "x".repeat(5000);
const lookUp = () => table;
const unused = 2;
export const handler = () => [small, lookUp()];
`;

test("why draws the tree, heaviest first", async (t) => {
  const { stdout } = await cli(scratch(t, { "a.mjs": NESTED }), "why", "a.mjs");
  t.deepEqual(
    stdout.split("\n").map((line) => line.slice(11)),
    ["handler", "├─ lookUp (a.mjs:3)", "│  └─ table (a.mjs:2)", "└─ small (a.mjs:1)", ""],
  );
  t.regex(stdout, /5\.0 kB {2}│ {2}└─ table/);
});

test("why NAME gives the chain, or fails where there is none", async (t) => {
  const cwd = scratch(t, { "a.mjs": NESTED });
  t.like(JSON.parse((await cli(cwd, "why", "a.mjs", "table", "--json")).stdout), {
    chains: [[{ name: "lookUp" }, { path: "handler > lookUp > table" }]],
  });
  t.like(await cli(cwd, "why", "a.mjs", "unused"), { code: 1, stdout: "" });
});
