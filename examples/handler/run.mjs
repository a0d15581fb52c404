// Serializes handler.mjs with the CLI, and checks that the output answers as the original does in a fresh process.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const manifest = require.resolve("closurepack/package.json");
const cli = path.join(path.dirname(manifest), require(manifest).bin.closurepack);
const cwd = fileURLToPath(new URL(".", import.meta.url));
const node = (...args) =>
  execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const command = ["serialize", "handler.mjs", "--out", "dist/handler.mjs"];
console.log(`$ closurepack ${command.join(" ")}`);
node(cli, ...command);

console.log("\n$ node ask.mjs dist/handler.mjs");
const answers = node("ask.mjs", "dist/handler.mjs");
console.log(answers);

assert.equal(answers, node("ask.mjs", "handler.mjs"));
console.log("The original gives the same answers.");
