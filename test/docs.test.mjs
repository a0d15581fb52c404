// Runs the manual's examples as they are written. A `js` block that is followed by a `text` block prints that.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { unzipSync } from "fflate";
import { cli } from "./cli/support.mjs";
import { blocksOf, codeUnder } from "./support/doc-blocks.mjs";
import { node, project, scratch } from "./support/round-trip.mjs";

const pages = ["README.md", ...readdirSync(path.join(project, "docs")).map((name) => `docs/${name}`)];
const read = (page) => readFileSync(path.join(project, page), "utf8");
const EXAMPLE = { "handler.mjs": read("examples/handler/handler.mjs"), "package.json": "{}" };

const printedBy = async (t, program, files) => {
  const cwd = scratch(t, { "example.mjs": program, ...files });
  return { cwd, printed: (await node(["example.mjs"], { cwd })).stdout.trimEnd() };
};

for (const page of pages) {
  blocksOf(page)
    .filter(({ language, printed }) => language === "js" && printed !== undefined)
    .forEach(({ code, printed }, index) => {
      test(`${page}, example ${index + 1}`, async (t) => t.is((await printedBy(t, code)).printed, printed));
    });
}

// Sizes, versions and hashes move with every release.
const withoutFigures = (text) => text.replace(/ *\d[\d.]* [kM]?B|@[\d.]+|\b[\da-f]{64}\b/g, "#");

for (const { code } of blocksOf("docs/cli.md").filter(({ language }) => language === "console")) {
  const [, command, shown] = /^\$ closurepack (.*)\n([^]*)/.exec(code);
  test(`docs/cli.md: closurepack ${command}`, async (t) => {
    const { stdout, stderr } = await cli(scratch(t, EXAMPLE), ...command.split(" "));
    t.is(withoutFigures(stdout + stderr), withoutFigures(shown));
  });
}

test("docs/pack.md: the first example writes the zip that it reports", async (t) => {
  const program = `${codeUnder("docs/pack.md", "Packing and deploying")}console.log(size, files[0].path);`;
  const { cwd, printed } = await printedBy(t, program, { "handler.mjs": EXAMPLE["handler.mjs"] });
  const zip = readFileSync(path.join(cwd, "dist/fn.zip"));
  t.is(printed, `${zip.length} ${Object.keys(unzipSync(zip))[0]}`);
});

test("docs/snapshots.md: a pinned value keeps the text stable", async (t) => {
  const program = `import { serialize } from "closurepack";
    const startedAt = new Date(), handler = () => startedAt;
    const { text } = ${codeUnder("docs/snapshots.md", "What keeps the text stable")}
    console.log(+(await import("data:text/javascript," + encodeURIComponent(text))).default());`;
  t.is((await printedBy(t, program)).printed, "0");
});

/** The headings of the examples that show no output. Those of Pulumi and the runners are in test/integration. */
const WITHOUT_OUTPUT = {
  api: [],
  errors: [],
  cli: [],
  // The second one needs the CDK.
  pack: ["Packing and deploying", "AWS Lambda"],
  pulumi: ["Moving from Pulumi's serializer", "serializeFunction", "codeArchive"],
  snapshots: ["What keeps the text stable", "ava", "node:test", "Jest", "Vitest"],
};

test("no example is overlooked", (t) => {
  for (const [page, headings] of Object.entries(WITHOUT_OUTPUT)) {
    const silent = blocksOf(`docs/${page}.md`).filter(({ language, printed }) => /^[jt]s$/.test(language) && !printed);
    t.deepEqual(
      silent.map(({ heading }) => heading),
      headings,
    );
  }
});

test("every error code is explained", (t) => {
  const codes = [.../type ErrorCode =([^;]*)/.exec(read("src/errors.ts"))[1].matchAll(/"([\w-]+)"/g)];
  t.true(codes.length > 0);
  for (const [, code] of codes) t.regex(read("docs/errors.md"), new RegExp(`^\\| \`${code}\` `, "m"));
});
