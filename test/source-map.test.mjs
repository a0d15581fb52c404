import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import path from "node:path";
import test from "ava";
import { transformSync } from "esbuild";
import { node, scratch } from "./support/round-trip.mjs";

const BUILD = `
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { serialize } from "closurepack";
const [entry, format] = process.argv.slice(2);
const { handler } = await import(pathToFileURL(entry));
const options = { format, exportName: "handler" };
const { text, map } = await serialize(handler, { ...options, sourceMap: true });
writeFileSync(format === "esm" ? "out.mjs" : "out.cjs", text + "//# sourceMappingURL=out.map\\n");
writeFileSync("out.map", map);
console.log(JSON.stringify({ text, map, plain: (await serialize(handler, options)).text }));
`;
const THROW = `
import { pathToFileURL } from "node:url";
const { handler } = await import(pathToFileURL(process.argv[2]));
try { handler(); } catch (error) { console.log(error.stack); }
`;

/** Serializes the entry's `handler`, and gives the places in the stack trace that the output throws. */
async function trace(t, files, entry, { format = "esm", flags = [] } = {}) {
  const cwd = scratch(t, { ...files, "build.mjs": BUILD, "throw.mjs": THROW });
  const built = JSON.parse((await node([...flags, "build.mjs", entry, format], { cwd })).stdout);
  const output = format === "esm" ? "out.mjs" : "out.cjs";
  const { stdout } = await node(["--enable-source-maps", "throw.mjs", output], { cwd });
  const frames = stdout.matchAll(/\bsrc\/(.*:\d+:\d+)\)?$/gm);
  return { ...built, cwd, restored: Array.from(frames, ([, place]) => place) };
}

const PROGRAM = {
  "src/check.mjs": `const unused = "a secret elsewhere in the file";
export class Checker {
  static made = Date.now();
  #limit = 1;
  check(amount) {
    const note = \`over
      the limit \u2028 😀\`; if (amount > this.#limit) throw new RangeError(note);
  }
}
`,
  "src/main.mjs": `import { Checker } from "./check.mjs";
const checker = new Checker();
export function handler() {
  [2].forEach((amount) => checker.check(amount));
}
`,
};

for (const format of ["esm", "cjs"]) {
  test(`frames point at the original file, line and column in ${format} output`, async (t) => {
    const { restored, text, plain, map, cwd } = await trace(t, PROGRAM, "src/main.mjs", { format });
    t.deepEqual(restored, ["check.mjs:8:39", "main.mjs:4:35", "main.mjs:4:7"]);
    t.is(text, plain);
    t.deepEqual(JSON.parse(map).sources.sort(), ["src/check.mjs", "src/main.mjs"]);
    t.false(map.includes("secret") || map.includes(cwd));
  });
}

test("a CRLF checkout with byte order marks gives the same map", async (t) => {
  const files = { "src/a.cjs": '"use strict"; exports.handler = () => {\n  null.x;\n};\n' };
  const clean = await trace(t, files, "src/a.cjs");
  const windows = await trace(t, { "src/a.cjs": `\ufeff${files["src/a.cjs"].replaceAll("\n", "\r\n")}` }, "src/a.cjs");
  t.is(windows.map, clean.map);
  t.deepEqual(windows.restored, ["a.cjs:2:8"]);
});

test("sloppy code carries its own map through eval", async (t) => {
  const files = {
    "src/old.cjs": "// Sloppy.\nexports.fail = function () {\n  this.x = `\\\\`; throw new Error(arguments[0]);\n};\n",
    "src/main.mjs": 'import old from "./old.cjs";\nexport const handler = () => { old.fail("no"); };\n',
  };
  const { restored, text, plain } = await trace(t, files, "src/main.mjs");
  t.regex(plain, /\(0, eval\)/);
  t.deepEqual(restored, ["old.cjs:3:24", "main.mjs:2:36"]);
  t.is(text.replaceAll(/\n\/\/\\x23 source[^\n`]*/g, ""), plain);
});

const TYPESCRIPT = `interface Order {
  id: string; // a secret comment
}
enum Kind { Big, Small }
function find(kind: Kind): Order {
  throw new Error(Kind[kind]);
}
export const handler = (): string => find(Kind.Big).id;
`;

test("chains through the inline map of tsx", async (t) => {
  const { restored, map } = await trace(t, { "src/main.ts": TYPESCRIPT }, "src/main.ts", {
    flags: ["--import", "tsx"],
  });
  t.deepEqual(restored, ["main.ts:6:9", "main.ts:8:38"]);
  t.deepEqual(JSON.parse(map).sources, ["src/main.ts"]);
  t.false(map.includes("secret"));
});

test("chains through the map file of minified code", async (t) => {
  const { code, map } = transformSync(TYPESCRIPT, {
    loader: "ts",
    minify: true,
    format: "esm",
    sourcemap: true,
    sourcefile: "../../src/main.ts",
  });
  const files = { "lib/main.mjs": `${code}//# sourceMappingURL=maps/main.map\n`, "lib/maps/main.map": map };
  const traced = await trace(t, files, "lib/main.mjs");
  t.deepEqual(traced.restored, ["main.ts:6:9", "main.ts:8:38"]);
  t.deepEqual(Object.keys(JSON.parse(traced.map)), ["version", "sources", "names", "mappings"]);
  t.deepEqual(JSON.parse(traced.map).names, []);
});

test("an odd file name survives, and a map that is not there is ignored", async (t) => {
  const files = { "src/né #1 100%.mjs": "export const handler = () => null.x;\n//# sourceMappingURL=gone.map\n" };
  t.deepEqual((await trace(t, files, "src/né #1 100%.mjs")).restored, ["né #1 100%.mjs:1:35"]);
});

test("in a copied package, each mapped word is the word at its origin", async (t) => {
  const build = `import { serialize } from "closurepack";
    import { parse } from "acorn";
    const { text, map } = await serialize(parse, { inline: ["acorn"], sourceMap: true });
    console.log(JSON.stringify({ text, map }));`;
  const cwd = scratch(t, { "build.mjs": build });
  const { text, map } = JSON.parse((await node(["build.mjs"], { cwd })).stdout);
  const reader = new SourceMap(JSON.parse(map));
  const source = readFileSync(path.join(cwd, JSON.parse(map).sources[0]), "utf8").split("\n");
  const words = text.split("\n").flatMap((line, row) =>
    Array.from(line.matchAll(/\bthis\.\w+/g), (word) => {
      const { originalLine, originalColumn } = reader.findEntry(row, word.index);
      return [word[0], source[originalLine]?.slice(originalColumn, originalColumn + word[0].length)];
    }),
  );
  t.true(words.length > 1000);
  t.deepEqual(
    words.filter(([printed, original]) => printed !== original),
    [],
  );
});
