import { execFileSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { pack } from "closurepack";
import { node } from "../support/round-trip.mjs";
import { folderWith, packageAt, packIn, run } from "./support/projects.mjs";

const returning = (value) => () => value;

const PROGRAM = {
  "package.json": "{\n}\n",
  "main.mjs": `import { execFileSync } from "node:child_process";
import a from "a";
export async function handler() {
  const text = \`two
lines\`;
  return [text, a.one(), (await import("./late.js")).default, \`\${execFileSync(\`\${import.meta.dirname}/tool.sh\`)}\`];
}
`,
  "late.js": "module.exports =\n2;\n",
};
const INSTALLED = {
  "tool.sh": { executable: "#!/bin/sh\necho ran\n" },
  ...packageAt("node_modules/a", { "index.js": "exports.one = () => 1;" }),
};

test("a zip is the same from another folder, time zone and line ending, and runs once unzipped", async (t) => {
  const withCrlf = Object.fromEntries(
    Object.entries(PROGRAM).map(([name, text]) => [name, text.replaceAll("\n", "\r\n")]),
  );
  const packWith = (files, TZ) =>
    packIn(folderWith(t, { ...files, ...INSTALLED }), "main.mjs", { out: "dist/fn.zip" }, { TZ });
  const [first, second] = await Promise.all([
    packWith(PROGRAM, "Pacific/Kiritimati"),
    packWith(withCrlf, "America/Lima"),
  ]);
  const zip = readFileSync(first.out);
  t.deepEqual(second.files, first.files);
  t.true(zip.equals(readFileSync(second.out)));
  t.like(first, {
    size: zip.length,
    sha256: createHash("sha256").update(zip).digest("hex"),
    sha256Base64: createHash("sha256").update(zip).digest("base64"),
  });

  const unzipped = folderWith(t);
  execFileSync("unzip", ["-q", first.out, "-d", unzipped]);
  t.deepEqual(await run(unzipped), ["two\nlines", 1, 2, "ran\n"]);
  for (const file of first.files) {
    const { mode, size } = statSync(path.join(unzipped, file.path));
    t.deepEqual([mode & 0o777, size], [file.path === "tool.sh" ? 0o755 : 0o644, file.size]);
    t.false(readFileSync(path.join(unzipped, file.path), "utf8").includes("closurepack é"));
  }
});

test("a stack trace points at the original line", async (t) => {
  const project = folderWith(t, { "src/main.mjs": `\n\nexport const handler = () =>\n  new Error("here").stack;` });
  const { out } = await packIn(project, "src/main.mjs", { out: folderWith(t) });
  const script = `import("./index.mjs").then((m) => console.log(m.handler()))`;
  t.regex((await node(["--enable-source-maps", "-e", script], { cwd: out })).stdout, /src.main\.mjs:4:3/);
});

test("replaces a folder that it wrote, and reports its stages", async (t) => {
  const parent = folderWith(t);
  const out = path.join(parent, "out");
  const stages = [];
  const first = await pack(returning(1), { out, format: "cjs" });
  const second = await pack(returning(2), { out, sourceMap: false, onProgress: (stage) => stages.push(stage) });
  t.is(await run(out), 2);
  t.not(first.sha256, second.sha256);
  t.deepEqual(readdirSync(parent, { recursive: true }).sort(), ["out", "out/.closurepack", "out/index.mjs"]);
  t.deepEqual(stages, ["serializing", "tracing files", "writing"]);
});

test("never deletes a file that it did not write", async (t) => {
  const foreign = folderWith(t, { "index.mjs": "mine" });
  await t.throwsAsync(pack(returning(1), { out: foreign }), { code: "output", message: /holds index\.mjs/ });
  await t.throwsAsync(pack(returning(1), { out: path.join(foreign, "index.mjs") }), { code: "output" });
  t.is(readFileSync(path.join(foreign, "index.mjs"), "utf8"), "mine");

  const out = folderWith(t);
  await pack(returning(1), { out });
  const addNotes = (stage) => stage === "writing" && writeFileSync(path.join(out, "notes.txt"), "mine");
  await t.throwsAsync(pack(returning(2), { out, onProgress: addNotes }), {
    code: "output",
    message: /holds notes\.txt/,
  });
  t.is(await run(out), 1);
});

test("a failed run leaves the previous zip whole, and nothing beside it", async (t) => {
  const folder = folderWith(t, { "taken.zip/file": "" });
  const out = path.join(folder, "fn.zip");
  await pack(returning(1), { out });
  const before = readFileSync(out);
  const stop = new AbortController();
  const onProgress = (stage) => stage === "compressing" && stop.abort(new Error("stopped"));
  await t.throwsAsync(pack(returning(2), { out, signal: stop.signal, onProgress }), { message: "stopped" });
  await t.throwsAsync(pack(returning(new Promise(() => {})), { out, promiseTimeout: 0 }), { code: "pending-promise" });
  await t.throwsAsync(pack(returning(2), { out, include: ["missing"] }), {
    code: "output",
    message: /include missing/,
  });
  await t.throwsAsync(pack(returning(2), { out: path.join(folder, "taken.zip") }), { code: "output" });
  t.deepEqual(readFileSync(out), before);
  t.deepEqual(readdirSync(folder).sort(), ["fn.zip", "taken.zip"]);
});

test("the next run puts back a folder that a killed run had moved aside", async (t) => {
  const cwd = folderWith(t, {
    // Ends the process between the two renames.
    "kill.cjs": `const fs = require("node:fs"), { renameSync } = fs;
      fs.renameSync = (from, to) => (renameSync(from, to), to.endsWith("-previous") && process.kill(process.pid, "SIGKILL"));`,
    "main.mjs": "export const handler = () => 2;",
  });
  const out = path.join(cwd, "dist/out");
  await pack(returning(1), { out });
  await t.throwsAsync(packIn(cwd, "main.mjs", { out }, { NODE_OPTIONS: "--require ./kill.cjs" }));
  t.false(readdirSync(path.dirname(out)).includes("out"));
  await t.throwsAsync(pack([].values(), { out }), { code: "unserializable" });
  t.deepEqual(readdirSync(path.dirname(out)), ["out"]);
  t.is(await run(out), 1);
});

test("an output that was made private stays so", async (t) => {
  for (const [name, mode] of Object.entries({ "fn.zip": 0o600, fn: 0o700 })) {
    const { out } = await pack(1, { out: path.join(folderWith(t), name) });
    chmodSync(out, mode);
    await pack(2, { out });
    t.is(statSync(out).mode & 0o777, mode);
  }
});

test("odd names and large files come out of the zip as they went in", async (t) => {
  const files = Object.fromEntries([
    ["__proto__", "a"],
    ["1", "b"],
    ["noise", randomBytes(2 ** 20)],
    ["text", "line\n".repeat(2 ** 18)],
  ]);
  const cwd = folderWith(t, { ...files, "main.mjs": "export const handler = 1;" });
  const { out, size } = await packIn(cwd, "main.mjs", { out: "fn.zip", include: Object.keys(files) });
  t.true(size < 1.1 * 2 ** 20);
  for (const [name, content] of Object.entries(files)) {
    t.true(execFileSync("unzip", ["-p", out, name], { maxBuffer: 2 ** 22 }).equals(Buffer.from(content)), name);
  }
});

test("tracing leaves Node's functions as they were", async (t) => {
  const cwd = folderWith(t, {
    ...INSTALLED,
    "main.mjs": `import fs from "node:fs"; import a from "a";
      const now = () => [fs.close, fs.closeSync, process.cwd], before = now();
      process.on("exit", () => now().every((each, index) => each === before[index]) || process.exit(1));
      export const handler = () => a.one();`,
  });
  t.is((await packIn(cwd, "main.mjs", { out: "fn.zip" })).original, 1);
});

test("bad options are named", async (t) => {
  const out = path.join(folderWith(t), "fn.zip");
  const bad = { out: "", include: "data", exclude: [1], onProgress: true, locate: () => ".", format: "umd", zip: true };
  for (const [name, value] of Object.entries(bad)) {
    await t.throwsAsync(pack(1, { out, [name]: value }), { code: "invalid-option", message: new RegExp(name) });
  }
  await t.throwsAsync(pack(1), { code: "invalid-option" });
});
