// A module that is loaded late sees packages as the program left them.
import { readFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { node } from "../support/round-trip.mjs";
import { deploy, folderWith, packageAt, refusal } from "./support/projects.mjs";

const GREETER = {
  "package.json": JSON.stringify({ dependencies: { greeter: "1" } }),
  ...packageAt("node_modules/greeter", {
    "index.js": `const options = require("./options");
      exports.configure = (word) => { options.word = word; };
      exports.greet = () => options.word;`,
    "options.js": `module.exports = { word: "hello" };`,
    "loud.js": `module.exports = () => require("./options").word.toUpperCase();`,
  }),
  "late.mjs": `import { greet } from "greeter"; import loud from "greeter/loud.js"; export default () => [greet(), loud()];`,
};
const LATE = `(await import("./late.mjs")).default()`;

for (const format of ["esm", "cjs"]) {
  test(`a package that only a late file uses keeps its configuration, in ${format}`, async (t) => {
    const main = `import { configure } from "greeter"; configure("salut"); export const handler = async () => ${LATE};`;
    t.deepEqual((await deploy(t, { ...GREETER, "main.mjs": main }, { format })).original, ["salut", "SALUT"]);
  });
}

test("the handler and a late package share one copy", async (t) => {
  const { original } = await deploy(t, {
    ...GREETER,
    ...packageAt("node_modules/plugin", { "index.js": `exports.run = () => require("greeter").greet();` }),
    "main.mjs": `import greeter from "greeter"; greeter.configure("salut");
      export const handler = async () => [greeter.greet(), greeter.configure("hej"), (await import("plugin")).run()];`,
  });
  t.deepEqual(original, ["salut", null, "hej"]);
});

test("a package that the program has only loaded ships as it is", async (t) => {
  const main = `import "greeter"; export const handler = async () => ${LATE};`;
  const { out } = await deploy(t, { ...GREETER, "main.mjs": main });
  const file = "node_modules/greeter/index.js";
  t.is(readFileSync(path.join(out, file), "utf8"), GREETER[file]);
});

test("a package that a worker loads too cannot be shared", async (t) => {
  const error = await refusal(t, {
    ...GREETER,
    "worker.mjs": `import "greeter";`,
    "main.mjs": `import { configure } from "greeter"; configure("salut");
      export const handler = async () => [${LATE}, new URL("worker.mjs", import.meta.url)];`,
  });
  t.regex(error.message, /late\.mjs: it would load a second copy of greeter /);
});

test("the hook sees the same paths when a package is shared", async (t) => {
  const cwd = folderWith(t, {
    ...GREETER,
    "main.mjs": `import { configure } from "greeter"; import { pack } from ${JSON.stringify(import.meta.resolve("closurepack"))};
      configure("salut");
      const password = ["left", "behind"].join(" ");
      const replace = (value, path, { drop }) => (path === "handler > password" ? drop() : value);
      const { captures } = await pack(async () => [password, ${LATE}], { out: "out", replace });
      console.log(captures.map(({ path, name }) => path || name).join());`,
  });
  t.is((await node(["main.mjs"], { cwd })).stdout, "handler > password,handler > import(),greeter\n");
  t.notRegex(readFileSync(path.join(cwd, "out/index.mjs"), "utf8"), /left behind/);
});

const esPackage = (declaration) => ({
  ...packageAt(
    "node_modules/greeter",
    {
      "index.js": `export * from "./inner.js";`,
      "inner.js": `${declaration} word = "hello";
        export const configure = (next) => { word = next; }, greet = () => word;`,
    },
    { type: "module" },
  ),
  "main.mjs": `import { configure } from "greeter"; configure("salut"); export const handler = async () => ${LATE};`,
  "late.mjs": `export { greet as default } from "greeter";`,
});

test("an ES package keeps its configuration too", async (t) => {
  t.is((await deploy(t, esPackage("let"))).original, "salut");
});

test("one that assigns an exported variable is refused by name, unless it is external", async (t) => {
  t.regex((await refusal(t, esPackage("export let"))).message, /late\.mjs: it would load a second copy of greeter /);
  t.is(await refusal(t, esPackage("export let"), { external: ["greeter"] }), undefined);
});
