// Entries that do what real programs do when they are loaded.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import test from "ava";
import { scratch } from "../support/round-trip.mjs";
import { ask, CLI, cli } from "./support.mjs";

test("what the entry prints stays out of the module, and its server does not hold the CLI", async (t) => {
  const cwd = scratch(t, {
    "a.mjs": `import { execFileSync } from "node:child_process";
      import { writeSync } from "node:fs";
      import { createServer } from "node:http";
      console.log("console", process.argv.slice(2));
      writeSync(1, "descriptor\\n");
      execFileSync(process.execPath, ["-p", "'child'"], { stdio: "inherit" });
      createServer().listen(0, "127.0.0.1");
      setInterval(() => {}, 1000);
      process.on("exit", () => console.log("bye"));
      const big = "é".repeat(2e6);
      export const handler = () => big.length;`,
  });
  const { code, stdout, stderr } = await cli(cwd, "serialize", "a.mjs");
  t.deepEqual({ code, stderr }, { code: 0, stderr: "console []\ndescriptor\nchild\nbye\n" });
  writeFileSync(path.join(cwd, "out.mjs"), stdout);
  t.is(await ask(cwd, "./out.mjs", "m.handler()"), 2e6);
});

test("--out is relative to where the CLI started, even if the entry moves and silences the process", async (t) => {
  const source =
    'process.chdir("src"); process.exit = process.stderr.write = () => {}; setInterval(() => {}, 9); export default 1;';
  const cwd = scratch(t, { "src/a.mjs": source });
  t.regex((await cli(cwd, "serialize", "src/a.mjs", "--out", "out.mjs")).stderr, /^Wrote out\.mjs/);
  t.is(await ask(cwd, "./out.mjs", "m.default"), 1);
});

for (const [what, file, source, message, flags = []] of [
  ["is missing", "b.mjs", undefined, /^closurepack: cannot find b\.mjs\n$/],
  ["lacks the export", "a.mjs", "export const a = 1, b = 2;", /^.* named handler or default; its exports are a, b\n$/],
  ["exports nothing", "a.cjs", "const a = 1;", /^closurepack: .*it exports nothing\n$/],
  ["throws", "a.mjs", '\nthrow new Error("no");', /^closurepack: a\.mjs failed to load\nError: no\n.*a\.mjs:2:7\n$/],
  ["has a syntax error", "a.mjs", "\nconst a = ;", /a\.mjs:2\nconst a = ;\n[^]*SyntaxError/],
  ["calls process.exit(0)", "a.mjs", "process.exit(0);", /^closurepack: a\.mjs ended the process, with code 0/],
  ["awaits what cannot settle", "a.mjs", "await new Promise(() => {});", /^closurepack: a\.mjs can never finish.*\n$/],
  [
    "loads for too long",
    "a.mjs",
    "await new Promise((go) => setTimeout(go, 1e6));",
    /after 50 ms/,
    ["--load-timeout=50"],
  ],
]) {
  test(`an entry that ${what} is an error`, async (t) => {
    const cwd = scratch(t, source ? { [file]: source } : {});
    const { code, stderr } = await cli(cwd, "serialize", file, "--out", "out.mjs", ...flags);
    t.is(code, 1);
    t.regex(stderr, message);
    t.false(existsSync(path.join(cwd, "out.mjs")));
  });
}

test("a CommonJS export that import cannot see is found", async (t) => {
  const cwd = scratch(t, { "a.cjs": "module.exports = (() => ({ handler: () => 42 }))();" });
  await cli(cwd, "serialize", "a.cjs", "--out", "out.cjs");
  t.is(await ask(cwd, "./out.cjs", "m.handler()"), 42);
});

test("an exported promise stays a promise", async (t) => {
  const cwd = scratch(t, { "a.mjs": "export const later = Promise.resolve(1);" });
  await cli(cwd, "serialize", "a.mjs", "--export", "later", "--out", "out.mjs");
  t.is(await ask(cwd, "./out.mjs", "m.later.then((one) => one + 1)"), 2);
});

test("a reader that leaves early is no error", async (t) => {
  const cwd = scratch(t, { "a.mjs": 'export default "x".repeat(4e6);' });
  const child = spawn(process.execPath, [CLI, "serialize", "a.mjs"], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  t.deepEqual(await Promise.all([once(child, "exit"), text(child.stderr)]), [[0, null], ""]);
});

test("a signal also ends the process that loads the entry", async (t) => {
  const cwd = scratch(t, { "a.mjs": "console.log(process.pid); await new Promise((go) => setTimeout(go, 30_000));" });
  const child = spawn(process.execPath, [CLI, "why", "a.mjs"], { cwd });
  const [pid] = await once(child.stderr, "data");
  child.kill("SIGTERM");
  t.deepEqual(await once(child, "exit"), [143, null]);
  t.throws(() => process.kill(Number(pid), 0), { code: "ESRCH" });
});
