// A `js` block that is followed by a `text` block is a program and what it prints.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { node, project, scratch } from "./support/round-trip.mjs";

const pages = ["README.md", ...readdirSync(path.join(project, "docs")).map((name) => `docs/${name}`)];
const read = (page) => readFileSync(path.join(project, page), "utf8");
const EXAMPLE = /^```js\n((?:(?!```)[^])*)```\n\n```text\n([^]*?)\n```$/gm;

for (const page of pages) {
  [...read(page).matchAll(EXAMPLE)].forEach(([, program, printed], index) => {
    test(`${page}, example ${index + 1}`, async (t) => {
      const { stdout } = await node(["example.mjs"], { cwd: scratch(t, { "example.mjs": program }) });
      t.is(stdout.trimEnd(), printed);
    });
  });
}

test("every error code is explained", (t) => {
  const codes = [.../type ErrorCode =([^;]*)/.exec(read("src/errors.ts"))[1].matchAll(/"([\w-]+)"/g)];
  t.true(codes.length > 0);
  for (const [, code] of codes) t.regex(read("docs/errors.md"), new RegExp(`^\\| \`${code}\` `, "m"));
});
