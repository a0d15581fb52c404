import { createRequire } from "node:module";
import { http } from "@google-cloud/functions-framework";
import { getTestServer } from "@google-cloud/functions-framework/testing";
import test from "ava";
import { COUNTER, installed, listen, packed } from "./support.mjs";

// The framework's command listens on every interface, so its loader and its server are used directly.
const { getUserFunction } = createRequire(import.meta.url)(
  installed("@google-cloud/functions-framework/build/src/loader.js"),
);

for (const [format, main] of Object.entries({ esm: "index.mjs", cjs: "index.cjs" })) {
  test(`${format}: the framework finds the handler through package.json, and serves it`, async (t) => {
    const files = {
      "main.mjs": `${COUNTER} export const handler = (request, response) => response?.json(count(request.query.name));`,
      "package.json": JSON.stringify({ main }),
    };
    const folder = await packed(t, files, { format, include: ["package.json"] });
    http(format, (await getUserFunction(folder, "handler", "http")).userFunction);
    const address = await listen(t, getTestServer(format));
    const ask = async (name) => (await fetch(`http://${address}/?name=${name}`)).json();
    t.deepEqual([await ask("a"), await ask("b")], ["a 2 of 2", "b 1 of 3"]);
  });
}
