// Takes many cases across the process boundary at once: one process serializes them, and one for each format loads them.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { node } from "./round-trip.mjs";

export const FORMATS = ["esm", "cjs"];
const EXTENSIONS = { esm: ".mjs", cjs: ".cjs" };
const program = (name) => fileURLToPath(new URL(name, import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** A case that ends the process takes the blame, and a new process goes on with the rest. */
async function serializeAll(cwd, names, report) {
  writeFileSync(report, "");
  const failure = await node([program("serialize-cases.mjs"), report, ...names], { cwd }).catch((error) => error);
  const done = readFileSync(report, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const [fatal, ...rest] = names.slice(done.length);
  if (fatal) done.push([fatal, { crash: `the process ended\n${failure.stderr.trim()}` }]);
  return { ...Object.fromEntries(done), ...(rest.length > 0 && (await serializeAll(cwd, rest, report))) };
}

/**
 * Runs the named case files of `directory/source`, deletes that folder, and loads the outputs in `directory/target`.
 * Gives each case's report, where `formats[format]` has `text` and `observed`, or `refusal`, or `crash`.
 */
export async function roundTrip(directory, names) {
  const [source, target, report] = ["source", "target", "report.json"].map((name) => path.join(directory, name));
  const reports = await serializeAll(source, names, report);
  rmSync(source, { recursive: true });
  for (const format of FORMATS) {
    const jobs = Object.entries(reports).flatMap(([name, { formats, exportName, observe }]) => {
      if (!observe || formats[format].text === undefined) return [];
      const file = path.join(target, name + EXTENSIONS[format]);
      writeFileSync(file, formats[format].text);
      return [{ name, file, exportName, observe }];
    });
    if (jobs.length === 0) continue;
    writeFileSync(path.join(target, "jobs.json"), JSON.stringify(jobs));
    await node([program("observe-outputs.mjs"), "jobs.json", report], { cwd: target });
    for (const [name, observed] of Object.entries(readJson(report))) reports[name].formats[format].observed = observed;
  }
  return reports;
}

/** Why a case that should come back the same did not. Undefined where it did. */
export function faultIn({ crash, formats, expected }) {
  if (crash) return `it failed before it was loaded: ${crash}`;
  for (const format of FORMATS) {
    const { crash: failure, refusal, observed } = formats[format];
    if (!observed) return `${format}: ${failure ?? refusal.message}`;
    const lines = (these, those) => these.filter((line, index) => line !== those[index]).slice(0, 6);
    const [missing, extra] = [lines(expected, observed), lines(observed, expected)];
    if (missing.length + extra.length > 0)
      return [`${format} differs`, ...missing.map((line) => `- ${line}`), ...extra.map((line) => `+ ${line}`)].join(
        "\n",
      );
  }
  return undefined;
}
