// Which file a function comes from, and which load of it.
import test from "ava";
import { runProgram } from "./support/program.mjs";

const filler = Array.from({ length: 300 }, (_, index) => `exports.unused${index} = () => ${index};`).join("\n");
const modules = {
  "a declared function": "function step() { return 1; } let count = 0; exports.up = () => (count += step());",
  "only a number": "let count = 0; exports.up = () => ++count;",
  "only a constant object": "const box = { n: 0 }; exports.up = () => ++box.n; exports.read = () => box.n;",
};

// V8 may give two loads of a CommonJS file one script.
for (const [name, source] of Object.entries(modules)) {
  test(`a large file that is loaded twice, whose functions share ${name}`, async (t) => {
    const main = async () => {
      const require = (await import("node:module")).createRequire(import.meta.url);
      const load = () => (delete require.cache[require.resolve("./large.cjs")], require("./large.cjs"));
      const [first, second] = [load(), load()];
      await save("apart.mjs", [first.up, second.read]);
      await save("together.mjs", [second.up, second.read]);
    };
    const files = { "large.cjs": `exports.read = () => count;\n${source}\n${filler}` };
    const { load } = await runProgram(t, main, { files });
    const use = ([up, read]) => [up(), read()];
    t.deepEqual(await load("apart.mjs", use), [1, 0]);
    t.deepEqual(await load("together.mjs", use), [1, 1]);
  });
}

test("a large file that is loaded twice, whose second load shows late", async (t) => {
  const source = `function step() { return 1; }
    exports.Box = class { #n = 0; up() { return (this.#n += step()); } };
    exports.later = () => step();
    exports.pair = (() => { const n = [1]; return Object.assign(() => n, { other: () => n }); })();`;
  const main = async () => {
    const require = (await import("node:module")).createRequire(import.meta.url);
    const load = () => (delete require.cache[require.resolve("./large.cjs")], require("./large.cjs"));
    const [first, second] = [load(), load()];
    const [box, { later, pair }] = [new second.Box(), second];
    await save("scopes.mjs", [first.later, second.Box, pair]);
    await save("classes.mjs", [new first.Box(), () => [box, later]]);
  };
  const { load } = await runProgram(t, main, { files: { "large.cjs": `${source}\n${filler}` } });
  t.true(await load("scopes.mjs", ([, , pair]) => pair() === pair.other()));
  const use = ([one, get]) => [one.up(), one.up(), get()[0].up(), one.constructor === get()[0].constructor];
  t.deepEqual(await load("classes.mjs", use), [1, 2, 1, false]);
});

test("a file is known by its own path, whatever the inspector calls it", async (t) => {
  const source = "exports.where = () => __dirname;";
  const files = { "renamed.cjs": `${source}\n//# sourceURL=other.js` };
  for (const folder of ["a\nb", "c\td", "e\\f"]) files[`${folder}/odd.cjs`] = source;
  const main = async (names) => {
    const require = (await import("node:module")).createRequire(import.meta.url);
    return Promise.all(names.map(async (name) => (await refusalOf(require(`./${name}`).where)).code));
  };
  const { result } = await runProgram(t, main, { files, input: Object.keys(files) });
  t.deepEqual(result, Array(4).fill("source-location"));
});

test("each of many equal imports stays tied to its own module", async (t) => {
  const ids = Array.from({ length: 150 }, (_, id) => id);
  const counter = "export let count = 0; export const up = () => count++;";
  const files = Object.fromEntries(ids.map((id) => [`counter${id}.mjs`, counter]));
  files["all.mjs"] =
    `${ids.map((id) => `import { count as count${id}, up as up${id} } from "./counter${id}.mjs";`).join("\n")}
export default (id) => ([${ids.map((id) => `up${id}`)}][id](), [${ids.map((id) => `count${id}`)}]);`;
  const { load } = await runProgram(t, async () => save("out.mjs", (await import("./all.mjs")).default), { files });
  t.deepEqual(
    await load("out.mjs", (bump) => (bump(7), bump(7), bump(149))),
    ids.map((id) => ({ 7: 2, 149: 1 })[id] ?? 0),
  );
});
