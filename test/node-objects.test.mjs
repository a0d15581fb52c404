import { fileURLToPath } from "node:url";
import test from "ava";
import { serialize } from "closurepack";
import { createSecretKey } from "node:crypto";
import { refused, restored } from "./fixtures/node-objects/cases.mjs";
import { node, scratch } from "./support/round-trip.mjs";

const script = (name) => fileURLToPath(new URL(`fixtures/node-objects/${name}.mjs`, import.meta.url));
const FORMATS = ["esm", "cjs"];
const cleanUp = [];
const targets = {};
let source;

test.before(async () => {
  const cwd = scratch({ teardown: (action) => cleanUp.push(action) });
  source = JSON.parse((await node([script("source"), cwd])).stdout);
  for (const format of FORMATS) {
    const files = Object.values(source).flatMap((result) => result.files?.[format] ?? []);
    const { stdout, stderr } = await node([script("target"), ...files], { cwd });
    targets[format] = { seen: JSON.parse(stdout), stderr };
  }
});

test.after.always(() => cleanUp.forEach((action) => action()));

for (const name of Object.keys(restored)) {
  test(name, (t) => {
    const { error, files, seen } = source[name];
    t.is(error, undefined);
    for (const format of FORMATS) t.is(targets[format].seen[files[format]], seen, format);
  });
}

test("no output warns at load", (t) => {
  for (const format of FORMATS) t.is(targets[format].stderr, "");
});

for (const noun of Object.keys(refused)) {
  test(`refuses ${noun}`, (t) => {
    const { error = "no error" } = source[noun];
    t.true(error.startsWith(`cannot serialize ${noun}`), error);
    t.regex(error, /captures culprit/);
  });
}

test("a key made from a secret in the environment is refused", async (t) => {
  process.env.SIGNING_SECRET = "not-a-real-secret-value";
  const key = createSecretKey(process.env.SIGNING_SECRET, "utf8");
  await t.throwsAsync(
    serialize(() => key),
    { code: "secret" },
  );
});
