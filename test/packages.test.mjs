// Small packages that keep their state in many ways. Each handler must give in a fresh process what it gives here.
import { readFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { CASES } from "./packages/cases.mjs";
import { node, scratch } from "./support/round-trip.mjs";

const nameOf = (index) => `p${index}`;

function filesOf(cases) {
  const files = { "package.json": "{}" };
  cases.forEach(({ package: own, others, program, isModule }, index) => {
    const name = nameOf(index);
    const named = (text) => text.replaceAll("PKG", name);
    const all = { "package.json": JSON.stringify({ type: isModule ? "module" : "commonjs" }) };
    Object.assign(all, typeof own === "string" ? { "index.js": own } : own);
    for (const [file, text] of Object.entries(all)) files[`node_modules/${name}/${file}`] = named(text);
    for (const [file, text] of Object.entries(others ?? {})) files[`node_modules/${named(file)}`] = named(text);
    files[`${name}.mjs`] = named(
      program.includes('"PKG"') ? program : `import ${isModule ? "* as " : ""}p from "PKG";\n${program}`,
    );
  });
  return files;
}

const CALL = `const call = async (handler) => [await handler(), await handler()];`;

// The program's text is evidence of what it has set, so this is kept out of it.
const SOURCE = `
import { writeFileSync } from "node:fs";
import { serialize } from "closurepack";
${CALL}
globalThis.serializeEarly = serialize;
const run = async (name) => {
  const { handler } = await import("../" + name + ".mjs");
  try {
    const { text, captures } = await serialize(handler);
    writeFileSync(name + ".out.mjs", text);
    const isCopied = captures.some((each) => each.kind === "package" && each.name === name);
    return { way: isCopied ? "copied" : "imported", results: await call(handler) };
  } catch (error) {
    return { refusal: error.message };
  }
};
writeFileSync("source.json", JSON.stringify(await Promise.all(process.argv.slice(2).map(run))));`;

const TARGET = `
${CALL}
const run = (name) => import("../" + name + ".out.mjs").then((output) => call(output.default)).catch(String);
console.log(JSON.stringify(await Promise.all(process.argv.slice(2).map(run))));`;

const cases = Object.values(CASES);
let reports;

async function runAll(t) {
  const cwd = scratch(t, {
    ...filesOf(cases),
    "node_modules/source.mjs": SOURCE.replace('"closurepack"', JSON.stringify(import.meta.resolve("closurepack"))),
    "node_modules/target.mjs": TARGET,
  });
  const names = cases.map((_, index) => nameOf(index));
  await node(["node_modules/source.mjs", ...names], { cwd });
  const load = async () => JSON.parse((await node(["node_modules/target.mjs", ...names], { cwd })).stdout);
  const [first, second] = await Promise.all([load(), load()]);
  const sources = JSON.parse(readFileSync(path.join(cwd, "source.json"), "utf8"));
  return sources.map((source, index) => ({ ...source, first: first[index], second: second[index] }));
}

Object.entries(CASES).forEach(([title, expected], index) => {
  test(title, async (t) => {
    const { way, results, refusal, first, second } = (await (reports ??= runAll(t)))[index];
    if (expected.refusal) return void t.regex(refusal ?? "it was not refused", expected.refusal);
    t.is(refusal, undefined);
    if (expected.way !== null) t.is(way, expected.way ?? "copied");
    if (!expected.isRandom) return void t.deepEqual(first, results);
    t.true(Array.isArray(first), String(first));
    t.is(new Set([...results, ...first, ...second].map(String)).size, 6, "two processes gave the same value");
  });
});

test("the choice does not depend on earlier captures, or on a stored comparison", async (t) => {
  const cwd = scratch(t, {
    "package.json": "{}",
    "node_modules/parts/index.js": `let level = 1;
      module.exports = { a: () => 1, b: () => 2, c: () => 3, d: () => 4, get: () => level, set: (n) => { level = n; } };`,
    "main.mjs": `
      import parts from "parts";
      import { serialize } from ${JSON.stringify(import.meta.resolve("closurepack"))};
      const isImported = async (handler) => (await serialize(handler)).imports.some(({ name }) => name === "parts");
      const seen = [];
      if (process.argv[2]) parts.set(2);
      for (const handler of [() => parts.get(), () => parts.a(), () => parts.b(), () => parts.c()]) seen.push(await isImported(handler));
      parts.set(3);
      seen.push(await isImported(() => parts.d()), await isImported(() => parts.get()));
      parts.set(1);
      seen.push(await isImported(() => parts.get()));
      console.log(JSON.stringify(seen));`,
  });
  const run = async (...args) => JSON.parse((await node(["main.mjs", ...args], { cwd })).stdout);
  t.deepEqual(await run(), [true, true, true, true, true, false, true]);
  t.deepEqual(await run("changed"), [false, true, true, true, true, false, true]);
});
