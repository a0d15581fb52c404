// Usage: observe-outputs.mjs JOBS REPORT
// Loads each output, runs its case's `observe` on it, and writes the fingerprints to REPORT.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { attempt, fingerprint } from "./fingerprint.mjs";

const require = createRequire(import.meta.url);

async function run({ file, exportName, observe }) {
  const exports = file.endsWith(".cjs") ? require(file) : await import(pathToFileURL(file).href);
  return fingerprint(await runInThisContext(`"use strict"; (${observe})`)(exports[exportName], attempt));
}

const [jobs, report] = process.argv.slice(2);
const results = {};
for (const job of JSON.parse(readFileSync(jobs, "utf8")))
  results[job.name] = await run(job).catch((error) => [error.stack]);
writeFileSync(report, JSON.stringify(results));
