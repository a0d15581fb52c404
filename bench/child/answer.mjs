// Loads programs or outputs, and prints a digest of what their exports answer, with the time to load and to run.
//   node answer.mjs FILE...
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { report } from "./report.mjs";

// Several calls, so that state which is shared wrongly, or not kept, shows in a later answer.
const INPUTS = [1, 2, 3, 4, 5, 6, 7];

await report(async (...files) => {
  const require = createRequire(import.meta.url);
  const values = [];
  const started = performance.now();
  for (const file of files) {
    values.push(...Object.values(file.endsWith(".mjs") ? await import(pathToFileURL(file)) : require(file)));
  }
  const loadMs = performance.now() - started;

  const answers = values.filter((value) => typeof value !== "function");
  let callMs = Infinity;
  for (const handler of values.filter((value) => typeof value === "function")) {
    for (const input of INPUTS) {
      const called = performance.now();
      answers.push(await handler(input));
      callMs = Math.min(callMs, performance.now() - called);
    }
  }
  return { answer: createHash("sha256").update(JSON.stringify(answers)).digest("hex"), loadMs, callMs };
});
