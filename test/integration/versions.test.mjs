// Node's versions build their objects differently. The text must not show it.
import test from "ava";
import { nodes, run, scratch } from "./support.mjs";

const VALUES = {
  errors: `[new RangeError("far", { cause: new Error("near") }), new AggregateError([new TypeError("one")], "many")]`,
  "binary data": `[Buffer.from("abc"), new Float64Array([0.5]), new DataView(new ArrayBuffer(4), 1)]`,
  collections: `[new Map([[{}, new Set([1n])]]), new WeakRef(Math), [1, , 3], Object.create(null), new Date(0), /a/giu]`,
  "web objects": `[new URL("https://example.com/?a=1"), new URLSearchParams("b=2"), new TextEncoder(), new TextDecoder()]`,
  promises: `[Promise.resolve({ done: true })]`,
  "built-in modules": `[require("node:fs").readFileSync, require("node:path"), require("node:util").inspect, fetch, Math.max]`,
  "sloppy functions": `[function named() { return this; }, function* () {}, async () => {}, Object.assign(function () {}, { tag: 1 })]`,
  "bound functions and proxies": `[((a, b) => a + b).bind(null, 1), new Proxy({}, { get: (_, key) => key })]`,
  classes: `[new (class Failure extends Error { #code = 1; static count = 2; get code() { return this.#code; } })("no")]`,
  packages: `[require("ms")]`,
};

for (const [name, expression] of Object.entries(VALUES)) {
  (nodes.length > 1 ? test : test.skip)(`${name} give the same text on each Node`, async (t) => {
    const main = `
      const value = ${expression};
      require("closurepack").serialize(() => value).then(({ text }) => console.log(text));`;
    const cwd = scratch(t, { "main.cjs": main });
    const expected = await run(["main.cjs"], { cwd });
    for (const node of nodes.slice(1)) t.is(await run(["main.cjs"], { cwd, node }), expected, node);
  });
}
