// Checks the package as users get it. publint and attw read the tarball. Then the tarball and the committed HEAD, as a
// git+file:// URL, are each installed in an empty folder, where the example runs through every way in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const PUBLINT = "publint@0.3.25";
const ATTW = "@arethetypeswrong/cli@0.18.5";

const project = fileURLToPath(new URL("..", import.meta.url));
const example = path.join(project, "examples/handler");
const temporary = mkdtempSync(path.join(tmpdir(), "closurepack-check-"));

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const answersOf = (file) => run(temporary, process.execPath, path.join(example, "ask.mjs"), file);

function check(name, action) {
  try {
    action();
    console.log(`ok    ${name}`);
  } catch (error) {
    console.log(`FAIL  ${name}\n${error.message}\n${error.stdout ?? ""}`);
    process.exitCode = 1;
  }
}

const PROGRAMS = {
  "typed.ts": `import { handler as untyped } from "./handler.mjs";
export const handler = (order: object): Promise<object> => untyped(order);
`,
  "import.mjs": `import { writeFileSync } from "node:fs";
import { serialize } from "closurepack";
import { handler } from "./handler.mjs";
writeFileSync(process.argv[2], (await serialize(handler, { exportName: "handler" })).text);
`,
  "require.cjs": `const { writeFileSync } = require("node:fs");
const { serialize } = require("closurepack");
import("./handler.mjs")
  .then(({ handler }) => serialize(handler, { exportName: "handler", format: "cjs", sourceMap: true }))
  .then(({ text }) => writeFileSync(process.argv[2], text));
`,
};

/** Each way to use the package: the module that it writes, and the command that writes it. */
function waysIn(packed) {
  const cli = ["npx", "--no", "--", "closurepack"];
  return {
    CLI: ["cli.mjs", ...cli, "serialize", "handler.mjs", "--out", "cli.mjs", "--source-map"],
    "CLI on TypeScript": ["typed.mjs", ...cli, "serialize", "typed.ts", "--out", "typed.mjs"],
    "CLI pack": [path.join(packed, "index.mjs"), ...cli, "pack", "handler.mjs", "--out", packed],
    import: ["imported.mjs", process.execPath, "import.mjs", "imported.mjs"],
    require: ["required.cjs", process.execPath, "require.cjs", "required.cjs"],
    "require of the CommonJS build": [
      "legacy.cjs",
      process.execPath,
      "--no-experimental-require-module",
      "require.cjs",
      "legacy.cjs",
    ],
  };
}

function checkInstall(name, source) {
  const folder = path.join(temporary, name);
  const handler = path.join(folder, "handler.mjs");
  const { dependencies } = JSON.parse(readFileSync(path.join(project, "package.json"), "utf8"));
  mkdirSync(folder);
  writeFileSync(path.join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  check(`${name}: install`, () =>
    run(folder, "npm", "install", "--no-audit", "--no-fund", source, `fflate@${dependencies.fflate}`),
  );
  for (const [file, text] of Object.entries(PROGRAMS)) writeFileSync(path.join(folder, file), text);
  const expected = answersOf(path.join(example, "handler.mjs"));
  for (const [way, [output, ...command]] of Object.entries(waysIn(`${folder}-packed`))) {
    check(`${name}: ${way}`, () => {
      copyFileSync(path.join(example, "handler.mjs"), handler);
      run(folder, ...command);
      rmSync(handler);
      assert.equal(answersOf(path.resolve(folder, output)), expected);
    });
  }
}

try {
  run(project, "npm", "pack", "--pack-destination", temporary);
  const tarball = path.join(temporary, readdirSync(temporary)[0]);
  check("publint", () => run(temporary, "npx", "--yes", PUBLINT, "run", tarball, "--strict"));
  check("attw", () => run(temporary, "npx", "--yes", ATTW, tarball));
  checkInstall("tarball", tarball);
  checkInstall("git", `git+${pathToFileURL(project).href}#${run(project, "git", "rev-parse", "HEAD").trim()}`);
} finally {
  rmSync(temporary, { recursive: true, force: true });
}
