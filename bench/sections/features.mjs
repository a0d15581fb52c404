// The wall time of a whole process that uses one feature, through the API and through the CLI.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { projectRequire } from "../child/built.mjs";
import { check, chosen, medians, prepare } from "../measure.mjs";
import { BENCH, childScript, profileCommand, runNode } from "../processes.mjs";
import { cells, ms, table } from "../report.mjs";
import { CORE } from "../workloads/core.mjs";

const CLI = path.join(BENCH, "..", projectRequire("./package.json").bin.closurepack);

/** `captured` is a variable that `why` must name. */
export const FEATURE_WORKLOADS = {
  small: { ...CORE.small, captured: "config1_0" },
  packages: { ...CORE.packages, captured: "versions1_0" },
  functions: { ...CORE.functions, captured: "steps" },
};

const checkModule = ({ out, program }) => check([out], program);

function checkMap(run) {
  if (!existsSync(`${run.out}.map`)) return { failure: "no map was written" };
  const { sources, mappings } = JSON.parse(readFileSync(`${run.out}.map`, "utf8"));
  const namesProgram = sources.some((source) => source.endsWith(path.basename(run.program.file)));
  return namesProgram && mappings ? checkModule(run) : { failure: "the map does not lead to the program" };
}

/** Unpacks outside bench/, where no package is found unless the archive holds it. */
function checkArchive({ out, program }) {
  const folder = mkdtempSync(path.join(os.tmpdir(), "closurepack-bench-"));
  try {
    for (const [name, bytes] of Object.entries(projectRequire("fflate").unzipSync(readFileSync(out)))) {
      if (name.endsWith("/")) continue;
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), bytes);
    }
    return check([path.join(folder, "index.mjs")], program);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const checkListing = ({ stdout, captured }) =>
  stdout.includes(captured) ? {} : { failure: `${captured} is not listed` };

const FEATURES = {
  serialize: { title: "`serialize`", extension: "mjs", verify: checkModule, command: ["serialize"] },
  sourceMap: { title: "source map", extension: "mjs", verify: checkMap, command: ["serialize", "--source-map"] },
  pack: { title: "`pack` to a zip", extension: "zip", verify: checkArchive, command: ["pack"] },
  why: { title: "`why` or `captures`", verify: checkListing, command: ["why"] },
  pulumi: { title: "`closurepack/pulumi`", extension: "cjs", verify: checkModule },
};

function featureTrials(settings, { folder, programs: [program] }, { captured }) {
  const trial = (feature, way, toArguments) => {
    const { title, extension, verify } = FEATURES[feature];
    const out = extension && path.join(folder, `${feature}-${way}.${extension}`);
    const args = toArguments(out);
    if (settings.keep) console.error(profileCommand(args, folder));
    const run = () => {
      if (out) for (const file of [out, `${out}.map`]) rmSync(file, { force: true });
      const result = runNode(args, settings.limit * 4);
      if (result.failure) return result;
      if (out && !existsSync(out)) return { failure: "nothing was written" };
      const { failure } = verify({ out, program, stdout: result.stdout, captured });
      return failure ? { failure } : { wallMs: result.wallMs };
    };
    return { label: `${title}, ${way}`, isOurs: true, run };
  };
  return Object.entries(FEATURES).flatMap(([feature, { command }]) => [
    trial(feature, "API", (out) => [childScript("feature"), feature, program.file, ...(out ? [out] : [])]),
    ...(command
      ? [trial(feature, "CLI", (out) => [CLI, ...command, program.file, ...(out ? ["--out", out] : [])])]
      : []),
  ]);
}

export function features(settings, workloads) {
  if (settings.only?.includes("closurepack") === false) return;
  const columns = Array.from(chosen(settings, workloads), ([name, workload]) => {
    const trials = featureTrials(settings, prepare(settings, name, workload, { passes: ["cold"] }), workload);
    // Fills the cache of package loads, which has separate entries for `import` and `require`.
    if (workload.usesPackages) for (const trial of trials) trial.run();
    return { title: workload.title, results: medians(settings, trials) };
  });
  table(
    "Features: ms for a whole process",
    ["feature", ...columns.map(({ title }) => title)],
    columns[0].results.map(({ label }, row) => [
      label,
      ...columns.flatMap(({ results }) => cells(results[row], ({ wallMs }) => [ms(wallMs)])),
    ]),
  );
}
