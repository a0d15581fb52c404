import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { deploy, folderWith, packageAt, packIn } from "./support/projects.mjs";

const counter = (version) => `let n = 0; exports.version = ${version}; exports.next = () => ++n;`;

test("ships what an imported package loads and reads, and nothing else", async (t) => {
  const { paths, original } = await deploy(t, {
    "main.mjs": `import { describe } from "a"; import "unused"; export const handler = () => describe("fr");`,
    ".env": "PASSWORD=1",
    ...packageAt("node_modules/a", {
      "index.js": `const fs = require("fs"), path = require("path");
        exports.config = () => fs.readFileSync(path.resolve(process.cwd(), ".env"));
        exports.system = () => fs.readFileSync("/etc/passwd");
        exports.describe = (language) => [
          fs.readFileSync(path.join(__dirname, "data.txt"), "utf8"), require("./locales/" + language + ".json"),
          require("b").version,
        ];`,
      "data.txt": "data",
      "locales/fr.json": '"bonjour"',
      "test.js": "",
    }),
    ...packageAt("node_modules/b", { "index.js": counter(1) }),
    ...packageAt("node_modules/unused", { "index.js": "" }),
  });
  t.deepEqual(original, ["data", "bonjour", 1]);
  const inA = ["data.txt", "index.js", "locales/fr.json", "package.json"].map((file) => `node_modules/a/${file}`);
  t.deepEqual(paths, ["index.mjs", ...inA, "node_modules/b/index.js", "node_modules/b/package.json"]);
});

test("tells a package's loads from its comments and strings", async (t) => {
  const loaded = ["plain", "product", "commented", "computed", "own"];
  const { paths } = await deploy(t, {
    "main.mjs": `import { run } from "a"; export const handler = () => run();`,
    ...packageAt("node_modules/a", {
      "index.js": `/**\n * require("./unused")\n */\n// require("./unused")
        exports.run = () => [require("./plain"), 2\n * require("./product"), require("./more"), require("./text")];`,
      "more.js": `module.exports = [require /* why */ ("./commented"), require("./com" + "puted"), module.require("./own")];`,
      "text.js": `module.exports = 'call require("./unused") first';`,
      ...Object.fromEntries([...loaded, "unused"].map((name) => [`${name}.js`, "module.exports = 1;"])),
    }),
  });
  t.false(paths.includes("node_modules/a/unused.js"));
});

test("ships a generated package with a hidden name", async (t) => {
  const { original } = await deploy(t, {
    "main.mjs": `import { run } from "a"; export const handler = () => run();`,
    ...packageAt("node_modules/a", { "index.js": `exports.run = () => require(".generated/client").version;` }),
    "node_modules/.generated/client/index.js": counter(3),
  });
  t.is(original, 3);
});

test("keeps two versions of a package apart in npm's layout", async (t) => {
  const files = {
    "main.cjs": `const a = require("a"), c = require("c"); exports.handler = () => [a.version(), c.version, c.next()];`,
    ...packageAt("node_modules/a", { "index.js": `exports.version = () => require("c").version;` }),
    ...packageAt("node_modules/a/node_modules/c", { "index.js": counter(1) }),
    ...packageAt("node_modules/c", { "index.js": counter(2) }),
  };
  t.deepEqual((await deploy(t, files, { entry: "main.cjs", format: "cjs" })).original, [1, 2, 1]);
});

test("a version that two packages share in pnpm's layout stays one instance, with no symlink", async (t) => {
  const store = (id) => `node_modules/.pnpm/${id}/node_modules/${id.split("@")[0]}`;
  const user = (name) => ({
    ...packageAt(
      store(`${name}@1`),
      { "index.mjs": `import { next } from "c"; import tick from "d"; export const ${name} = () => [next(), tick()];` },
      { main: "index.mjs" },
    ),
    [`node_modules/.pnpm/${name}@1/node_modules/c`]: { symlink: store("c@1") },
    [`node_modules/.pnpm/${name}@1/node_modules/d`]: { symlink: store("d@1") },
    [`node_modules/${name}`]: { symlink: store(`${name}@1`) },
  });
  const ticker = (start) => [
    { "index.js": `let n = ${start}; export default () => ++n;` },
    { type: "module", exports: "./index.js" },
  ];
  const { original, out } = await deploy(t, {
    "main.mjs": `import { a } from "a"; import { b } from "b"; import { next } from "c"; import tick from "d";
      export const handler = () => [a(), b(), next(), tick()];`,
    ...user("a"),
    ...user("b"),
    ...packageAt(store("c@1"), { "index.js": counter(1) }),
    ...packageAt(store("c@2"), { "index.js": counter(2) }),
    ...packageAt(store("d@1"), ...ticker(10)),
    ...packageAt(store("d@2"), ...ticker(20)),
    "node_modules/c": { symlink: store("c@2") },
    "node_modules/d": { symlink: store("d@2") },
  });
  t.deepEqual(original, [[1, 11], [2, 12], 1, 21]);
  t.false(readdirSync(out, { recursive: true }).some((file) => lstatSync(path.join(out, file)).isSymbolicLink()));
});

test("a workspace's packages travel by value or as files, with their own dependencies", async (t) => {
  const files = {
    "package.json": JSON.stringify({ workspaces: ["packages/*"] }),
    ...packageAt("packages/api", {
      "main.mjs": `import { page } from "views"; import c from "c";
        export const handler = async () => [page(), (await import("late")).version, c.version];`,
    }),
    ...packageAt("packages/views", {
      "index.js": `exports.page = () => require("fs").readFileSync(__dirname + "/../shared/page.html", "utf8");`,
    }),
    "packages/shared/page.html": "<p>",
    ...packageAt("packages/late", { "index.js": `exports.version = require("c").version;` }),
    ...packageAt("packages/late/node_modules/c", { "index.js": counter(1) }),
    ...packageAt("node_modules/c", { "index.js": counter(2) }),
    "node_modules/views": { symlink: "packages/views" },
    "node_modules/late": { symlink: "packages/late" },
  };
  const { original, paths } = await deploy(t, files, { cwd: "packages/api" });
  t.deepEqual(original, ["<p>", 1, 2]);
  t.false(paths.some((file) => /views\/index|main\.mjs/.test(file)));
});

test("a copied package still finds its files and its own version of a dependency", async (t) => {
  const files = {
    "main.mjs": `import a from "a"; import c from "c"; export const handler = () => [a.run(), c.next()];`,
    ...packageAt("node_modules/a", { "index.js": `exports.run = require("inner").run;` }),
    ...packageAt("node_modules/a/node_modules/inner", {
      "index.js": `const { join } = require("path");
        exports.run = () => [require("./late"), require("c").version, require("fs").readFileSync(join(__dirname, "x.txt"), "utf8")];`,
      "late.js": `module.exports = "late";`,
      "x.txt": "x",
    }),
    ...packageAt("node_modules/a/node_modules/c", { "index.js": counter(1) }),
    ...packageAt("node_modules/inner", { "index.js": "" }),
    ...packageAt("node_modules/c", { "index.js": counter(2) }),
  };
  t.deepEqual((await deploy(t, files, { inline: ["a", "inner"] })).original, [["late", 1, "x"], 1]);
});

test("a late import in a copied package gets that package's version", async (t) => {
  const files = {
    "main.mjs": `import a from "a"; import c from "c"; export const handler = async () => [await a.run(), c.version, c.next()];`,
    ...packageAt("node_modules/a", { "index.js": `exports.run = async () => (await import("c")).version;` }),
    ...packageAt("node_modules/a/node_modules/c", { "index.js": counter(1) }),
    ...packageAt("node_modules/c", { "index.js": counter(2) }),
  };
  t.deepEqual((await deploy(t, files, { inline: ["a"] })).original, [1, 2, 1]);
});

test("ships each variant of an exports map that a target may pick, and a package named at run time", async (t) => {
  const exports = { node: { "module-sync": "./sync.mjs", default: "./plain.cjs" }, browser: "./browser.js" };
  const { paths } = await deploy(
    t,
    {
      "main.cjs": `exports.handler = (name = "FR".toLowerCase()) =>
        [require("a").value, require(\`b/locale/\${name}\`), require(name + "-driver")];`,
      ...packageAt(
        "node_modules/a",
        { "sync.mjs": "export const value = 1;", "plain.cjs": "exports.value = 1;", "browser.js": "" },
        { exports },
      ),
      ...packageAt("node_modules/b", { "index.js": "", "locale/fr.js": "module.exports = 2;" }),
      ...packageAt("node_modules/fr-driver", { "index.js": "module.exports = 3;" }),
    },
    { entry: "main.cjs", include: ["node_modules/fr-driver"] },
  );
  t.deepEqual(
    paths.filter((file) => /\/[ab]\/.*js$/.test(file)),
    ["node_modules/a/plain.cjs", "node_modules/a/sync.mjs", "node_modules/b/locale/fr.js"],
  );
});

test("leaves out the packages that the platform supplies", async (t) => {
  const project = folderWith(t, {
    "main.mjs": `import sdk from "@cloud/sdk"; import a from "a"; export const handler = () => [sdk.next(), a.run()];`,
    ...packageAt("node_modules/@cloud/sdk", { "index.js": counter(1) }),
    ...packageAt("node_modules/@cloud/core", { "index.js": counter(1) }),
    ...packageAt("node_modules/a", { "index.js": `exports.run = () => require("@cloud/core").version;` }),
  });
  const { files, imports } = await packIn(project, "main.mjs", { out: "out", exclude: ["@cloud/*"], sourceMap: false });
  t.deepEqual(
    files.map((file) => file.path),
    ["index.mjs", "node_modules/a/index.js", "node_modules/a/package.json"],
  );
  t.deepEqual(
    imports.map(({ name }) => name),
    ["@cloud/sdk", "a"],
  );
});
