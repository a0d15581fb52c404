// The manual's examples that need the Pulumi SDK or a test runner, run as they are written.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { codeUnder } from "../support/doc-blocks.mjs";
import { evaluate } from "./pulumi/support.mjs";
import { bin, hasNodeSnapshots, here, nodes, run, scratch } from "./support.mjs";

/** What the examples take for granted: a mocked engine, and the names of a program around them. */
const PROGRAM = `import * as pulumi from "@pulumi/pulumi";
  import { Bucket, mockEngine } from "../../pulumi/support.mjs";
  const registered = await mockEngine();
  const [bucket, role] = [new Bucket("uploads"), new Bucket("role", { arn: "arn" })];
  const resize = (event, id) => \`\${event} in \${id}\`;
  const Lambda = function (name, inputs) { return new pulumi.CustomResource("test:lambda:Function", name, inputs); };
  const aws = { lambda: { Function: Lambda } };
`;

const runPulumi = (t, heading, after) =>
  run(["main.mjs"], { cwd: scratch(t, { "main.mjs": PROGRAM + codeUnder("docs/pulumi.md", heading) + after }) });

test("pulumi.md: the one line makes the SDK use closurepack", async (t) => {
  const after = `const sizes = new Map([["tea", 2]]);
    console.log((await pulumi.runtime.serializeFunction(() => sizes.get("tea"))).text);`;
  t.is(await evaluate(t, await runPulumi(t, "Moving from Pulumi's serializer", after)), 2);
});

test("pulumi.md: serializeFunction", async (t) => {
  const after = "console.log(JSON.stringify({ text, exportName, containsSecrets }));";
  const { text, ...rest } = JSON.parse(await runPulumi(t, "serializeFunction", after));
  t.deepEqual(rest, { exportName: "handler", containsSecrets: false });
  t.is(await evaluate(t, text), "uploads-id");
});

test("pulumi.md: codeArchive", async (t) => {
  const after = `const sent = () => registered.find(({ name }) => name === "resize");
    while (!sent()) await new Promise((resolve) => setTimeout(resolve, 10));
    const { handler } = await import(await (await sent().inputs.code.assets)["index.mjs"].path);
    console.log(await handler("a.png"));`;
  t.is(await runPulumi(t, "codeArchive", after), "a.png in uploads-id\n");
});

const RUNNERS = {
  ava: { command: [bin("ava/entrypoints/cli.mjs")] },
  "node:test": { command: ["--test"], record: ["--test-update-snapshots"], node: nodes.find(hasNodeSnapshots) ?? null },
  Jest: {
    command: [bin("jest/bin/jest.js")],
    files: { "babel.config.json": '{ "presets": [["@babel/preset-env", { "targets": { "node": "20" } }]] }' },
  },
  Vitest: { command: [bin("vitest/vitest.mjs"), "run"] },
};

for (const [name, { command, record = [], files, node }] of Object.entries(RUNNERS)) {
  (node === null ? test.skip : test)(`snapshots.md: ${name}`, async (t) => {
    const source = (price) => `const price = ${price};\nexport const handler = (count) => count * price;\n`;
    const cwd = scratch(t, {
      "package.json": readFileSync(path.join(here, "runners/package.json")),
      "src/handler.js": source(1234),
      "test/handler.test.js": codeUnder("docs/snapshots.md", name),
      ...files,
    });
    await run([...command, ...record], { cwd, node, env: { CI: "false" } });
    t.true(readdirSync(path.join(cwd, "test")).length > 1, "a snapshot was recorded");
    writeFileSync(path.join(cwd, "src/handler.js"), source(5678));
    await t.throwsAsync(run(command, { cwd, node, env: { CI: "true" } }), { message: /5678/ });
  });
}
