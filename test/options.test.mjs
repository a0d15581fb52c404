import { createRequire } from "node:module";
import test from "ava";
import { serialize, SerializeError } from "closurepack";

const BAD_OPTIONS = [
  [null, /must be an object/],
  ["cjs", /must be an object/],
  [{ formats: "esm" }, /unknown option "formats"/],
  [{ constructor: 1 }, /unknown option "constructor"/],
  [{ format: "umd" }, /format must be "esm" or "cjs"/],
  [{ exportName: 1 }, /exportName/],
  [{ exportName: "\ud800" }, /exportName/],
  [{ sourceMap: "yes" }, /sourceMap/],
  [{ external: "zod" }, /external/],
  [{ inline: [1] }, /inline/],
  [{ external: ["zod"], inline: ["zod"] }, /zod is listed in both/],
  [{ resolveFrom: 1 }, /resolveFrom/],
  [{ allowSecrets: "false" }, /allowSecrets/],
  [{ replace: {} }, /replace/],
  [{ promiseTimeout: -1 }, /promiseTimeout/],
  [{ maxValues: Number.NaN }, /maxValues/],
  [{ maxOutputSize: "1" }, /maxOutputSize/],
  [{ signal: new AbortController() }, /signal/],
];

for (const [options, message] of BAD_OPTIONS) {
  test(`the options ${JSON.stringify(options)} are rejected`, async (t) => {
    const error = await t.throwsAsync(serialize(1, options), {
      instanceOf: SerializeError,
      code: "invalid-option",
      message,
    });
    t.deepEqual(error.path, []);
  });
}

test("an option that is undefined takes its default", async (t) => {
  const { text } = await serialize([1], { format: undefined, exportName: undefined, replace: undefined });
  t.is(text, (await serialize([1])).text);
});

test("a hook's error is the cause", async (t) => {
  const cause = new Error("from the hook");
  const error = await t.throwsAsync(serialize([1], { replace: () => Promise.reject(cause) }), { code: "hook" });
  t.is(error.cause, cause);
});

test("the hook is asked once about each object, with its path", async (t) => {
  const shared = { id: 1 };
  const config = { list: [shared, shared], "a b": Promise.resolve().then(() => 2) };
  const paths = [];
  await serialize(
    function handler() {
      return config;
    },
    {
      replace: (value, path) => {
        if (Object(value) === value) paths.push(path);
      },
    },
  );
  t.deepEqual(paths, [...new Set(paths)]);
  t.deepEqual(
    paths.filter((path) => path.includes("list")),
    ["handler > config.list", "handler > config.list[0]"],
  );
});

test("require gives the same API", async (t) => {
  const required = createRequire(import.meta.url)("closurepack");
  t.is((await required.serialize([1])).text, (await serialize([1])).text);
});

test("the Pulumi entry needs no SDK for a function that uses none", async (t) => {
  const { serializeFunction } = await import("closurepack/pulumi");
  const factor = 3;
  const exports = {};
  new Function("exports", (await serializeFunction((input) => input * factor)).text)(exports);
  t.is(exports.handler(2), 6);
});
