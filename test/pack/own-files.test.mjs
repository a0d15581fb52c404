import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import test from "ava";
import { deploy, folderWith, packageAt, refusal } from "./support/projects.mjs";

const IMPORTS = `import fs from "node:fs"; import path from "node:path"; import { fileURLToPath } from "node:url";
  const read = (file) => fs.readFileSync(file, "utf8");`;
const BYSTANDERS = { ".env": "A=1", "credentials.json": "{}", "src/other.json": "{}", "src/other.mjs": "" };

test("ships the files that are read beside the source, and none of their neighbours", async (t) => {
  const { paths, original, out } = await deploy(
    t,
    {
      "src/main.mjs": `${IMPORTS}
        const __dirname = path.dirname(fileURLToPath(import.meta.url));
        const config = { root: path.join(__dirname, ".."), banner: "banner.txt", route: "/api", tmp: "/tmp" };
        const assets = path.join(__dirname, "../assets");
        const logo = new URL("logo.svg", import.meta.url);
        const beside = (name) => read(path.join(__dirname, name));
        class Pages {
          #name = "home";
          get page() { return read(\`\${import.meta.dirname}/views/\${this.#name}.html\`); }
        }
        export const handler = (id = 1) => [
          read(path.join(__dirname, "a.txt")), read(new URL("./b%20c.txt", import.meta.url)), read(logo),
          read(path.join(config.root, "top.txt")), beside(config.banner), fs.readdirSync(assets).includes("x.css"),
          new Pages().page, read(path.join(__dirname, "link.txt")), fs.existsSync(path.join(config.root, id + ".json")),
          config.route, config.tmp,
        ];`,
      "src/a.txt": "a\r\n",
      "src/b c.txt": "b",
      "src/logo.svg": "logo",
      "src/banner.txt": "banner",
      "src/views/home.html": "home",
      "src/views/notes.txt": "",
      "src/link.txt": { symlink: "elsewhere/target.txt" },
      "elsewhere/target.txt": "linked",
      "top.txt": "top",
      "assets/x.css": "",
      "assets/.env": "A=1",
      ...BYSTANDERS,
    },
    { entry: "src/main.mjs" },
  );
  t.deepEqual(original, ["a\r\n", "b", "logo", "top", "banner", true, "home", "linked", false, "/api", "/tmp"]);
  const inSource = ["a.txt", "b c.txt", "banner.txt", "link.txt", "logo.svg", "views/home.html"];
  t.deepEqual(paths, ["assets/x.css", "index.mjs", ...inSource.map((file) => `src/${file}`), "top.txt"]);
  t.false(readFileSync(path.join(out, "index.mjs"), "utf8").includes("closurepack é"));
});

test("ships modules that are loaded late, but not those that travel as values", async (t) => {
  const { paths, original } = await deploy(
    t,
    {
      "src/main.cjs": `require("./early.cjs");
        const { Worker } = require("node:worker_threads"), { once } = require("node:events");
        exports.handler = async (name = "A".toLowerCase()) => [
          require("./early.cjs").value, (await import("./late.mjs")).value, require(\`./plugins/\${name}.js\`),
          await once(new Worker(require.resolve("./worker.cjs")), "message"),
        ];`,
      "src/early.cjs": "exports.value = 1;",
      "src/late.mjs": `import c from "c"; export const value = c;`,
      "src/plugins/a.js": "module.exports = 3;",
      "src/worker.cjs": `require("node:worker_threads").parentPort.postMessage(require("./part.json"));`,
      "src/part.json": "4",
      ...packageAt("node_modules/c", { "index.js": "module.exports = 2;" }),
      ...BYSTANDERS,
    },
    { entry: "src/main.cjs" },
  );
  t.deepEqual(original, [1, 2, 3, [4]]);
  t.deepEqual(
    paths.filter((file) => file.startsWith("src/")),
    ["src/late.mjs", "src/part.json", "src/plugins/a.js", "src/worker.cjs"],
  );
});

test("a file of the program may have the name of the output's module", async (t) => {
  const files = {
    "main.mjs": `${IMPORTS} export const handler = async () => [(await import("./index.mjs")).value, read("data/x.txt")];`,
    "index.mjs": "export const value = 1;",
    "data/x.txt": "x",
  };
  const { original, paths } = await deploy(t, files, { include: ["data"] });
  t.deepEqual(original, [1, "x"]);
  t.true(paths.includes("source/index.mjs"));
});

test("refuses a late file that would get a second copy of the program's state", async (t) => {
  const files = {
    "main.mjs": `import { state } from "./state.mjs"; state.n = 1;
      export const handler = async () => [state.n, (await import("./late.mjs")).n];`,
    "late.mjs": `import { state } from "./state.mjs"; export const { n } = state;`,
    "state.mjs": "export const state = { n: 0 };",
  };
  t.regex((await refusal(t, files)).message, /late\.mjs: it would load a second copy of state\.mjs/);
  t.is(await refusal(t, files, { include: ["state.mjs"] }), undefined);
});

test("refuses a late TypeScript file", async (t) => {
  const files = { "main.mjs": `export const handler = () => import("./late.ts");`, "late.ts": "export let a: 1;" };
  t.regex((await refusal(t, files)).message, /late\.ts: the target loads only JavaScript/);
});

test("refuses a file that holds a secret of the environment", async (t) => {
  const env = { API_TOKEN: "a-made-up-token-value" };
  const files = {
    "main.mjs": `${IMPORTS} export const handler = () => read(new URL(".env", import.meta.url));`,
    ".env": `API_TOKEN=${env.API_TOKEN}`,
  };
  const { code, message } = await refusal(t, files, { env });
  t.is(code, "secret");
  t.regex(message, /API_TOKEN, which is in \.env/);
  t.false(message.includes(env.API_TOKEN));
});

test("a source file outside the project is refused with a hint for pack", async (t) => {
  const outside = folderWith(t, { "lib.mjs": "export const handler = () => import.meta.url;" });
  const main = `export { handler } from ${JSON.stringify(pathToFileURL(path.join(outside, "lib.mjs")))};`;
  t.regex((await refusal(t, { "main.mjs": main })).message, /\[source-location\][^]*outside the project/);
});
