import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import test from "ava";
import { node, project } from "../support/round-trip.mjs";
import { folderWith } from "./support/projects.mjs";

test("the Lambda example ships the page that it reads late, and not the table that it read early", async (t) => {
  const out = folderWith(t);
  await node(["examples/lambda/build.mjs", out], { cwd: project });
  const { handler } = await import(pathToFileURL(path.join(out, "index.mjs")).href);
  t.regex((await handler({ queryStringParameters: { item: "tea" } })).body, /<p>tea: \$3\.50<\/p>/);
  t.false(existsSync(path.join(out, "examples/lambda/prices.csv")));
});

test("the worker pool example counts the primes", async (t) => {
  t.is((await node(["examples/worker-pool/main.mjs"], { cwd: project })).stdout, "78498 primes below 1000000\n");
});
