// Each runner records a snapshot with its own assertion, and then has to accept or reject it under other conditions.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { bin, hasNodeSnapshots, here, nodes, run, scratch } from "./support.mjs";

const jest = (...flags) => ({
  command: [bin("jest/bin/jest.js"), ...flags],
  record: ["--updateSnapshot"],
  check: ["--ci"],
  snapshot: "jest/__snapshots__/shop.test.js.snap",
});
const vitest = (...flags) => ({
  command: [bin("vitest/vitest.mjs"), "run", ...flags],
  record: ["--update"],
  snapshot: "vitest/__snapshots__/shop.test.js.snap",
});

// `sameWith` lists the flags that must leave the text as it is.
const RUNNERS = {
  ava: {
    command: [bin("ava/entrypoints/cli.mjs"), "ava/shop.test.js"],
    record: ["--update-snapshots"],
    snapshot: "ava/shop.test.js.md",
  },
  "node:test": {
    command: ["--test"],
    record: ["--test-update-snapshots"],
    files: ["node/shop.test.js"],
    snapshot: "node/shop.test.js.snapshot",
    sameWith: ["--experimental-test-coverage"],
    usable: nodes.filter(hasNodeSnapshots),
  },
  Jest: { ...jest(), sameWith: ["--coverage", "--coverageProvider=v8"] },
  "Jest with Istanbul coverage": jest("--coverage"),
  Vitest: { ...vitest(), sameWith: ["--coverage", "--coverage.provider=v8"] },
  "Vitest with Istanbul coverage": vitest("--coverage", "--coverage.provider=istanbul"),
};

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

for (const [name, runner] of Object.entries(RUNNERS)) {
  const { command, record, check = [], files = [], snapshot, sameWith, usable = nodes } = runner;
  // Under CI, no runner writes a snapshot that it does not find.
  const verify = (cwd, node, flags = []) =>
    run([...command, ...check, ...flags, ...files], { cwd, node, env: { CI: "true" } });

  (usable.length > 0 ? test : test.skip)(name, async (t) => {
    const first = path.join(scratch(t), "project");
    cpSync(path.join(here, "runners"), first, { recursive: true });
    await run([...command, ...record, ...files], { cwd: first, node: usable[0], env: { CI: "false" } });

    const text = readFileSync(path.join(first, snapshot), "utf8");
    t.true(text.includes("// Every sale gets a number."), "comments are kept");
    t.true(text.includes('from "ms"'), "an untouched package is imported");
    t.false(text.includes(path.basename(path.dirname(first))), "no path of this machine");
    t.notRegex(text, /cov_/, "no coverage counters");

    const second = path.join(scratch(t), "deeper", "anöther project");
    cpSync(first, second, { recursive: true });
    const fixtures = path.join(second, "fixtures");
    for (const file of readdirSync(fixtures))
      edit(path.join(fixtures, file), (source) => source.replaceAll("\n", "\r\n"));
    for (const node of usable) await verify(second, node);
    if (sameWith) t.regex(await verify(second, usable[0], sameWith), /shop\.js/, "coverage was reported");

    edit(path.join(fixtures, "prices.js"), (source) => source.replace('["cake", 5]', '["cake", 6]'));
    await t.throwsAsync(verify(second, usable[0]), { message: /\["cake", 6\]/ });
  });
}
