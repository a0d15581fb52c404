import { writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import test from "ava";
import { folderWith, packageAt } from "../pack/support/projects.mjs";
import { COUNTER, installed, packed, start } from "./support.mjs";

const COMMANDS = { deno: ["run", "--allow-read", "--no-remote", "--node-modules-dir=manual"], bun: ["--no-install"] };
const FILES = {
  "main.mjs": `import { readFileSync } from "node:fs"; import { flavour } from "flavours"; ${COUNTER}
    export const handler = async () =>
      [count("a"), readFileSync(new URL("data.txt", import.meta.url), "utf8"), (await import("./late.mjs")).late, flavour()];`,
  "data.txt": "data",
  "late.mjs": `export const late = "late";`,
  ...packageAt(
    "node_modules/flavours",
    Object.fromEntries(["deno", "bun", "node"].map((name) => [`${name}.cjs`, `exports.flavour = () => "${name}";`])),
    { exports: { deno: "./deno.cjs", bun: "./bun.cjs", default: "./node.cjs" } },
  ),
};

for (const [runtime, args] of Object.entries(COMMANDS)) {
  for (const [format, main] of Object.entries({ esm: "index.mjs", cjs: "index.cjs" })) {
    test(`${runtime} runs ${format} output with a package, a data file and a late module`, async (t) => {
      const cwd = await packed(t, FILES, { format });
      writeFileSync(
        path.join(cwd, "call.mjs"),
        `import { handler } from "./${main}"; console.log(JSON.stringify(await handler()));`,
      );
      const env = { HOME: folderWith(t), DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
      const stdio = ["ignore", "pipe", "inherit"];
      const { stdout } = start(t, installed(`.bin/${runtime}`), [...args, "call.mjs"], { cwd, env, stdio });
      // Deno matches its own condition for `import` only.
      const flavour = runtime === "deno" && format === "cjs" ? "node" : runtime;
      t.deepEqual(JSON.parse(await text(stdout)), ["a 2 of 2", "data", "late", flavour]);
    });
  }
}
