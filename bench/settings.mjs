import { parseArgs } from "node:util";
import { SECTIONS } from "./sections/index.mjs";

const CHOICES = {
  section: Object.keys(SECTIONS),
  workload: Object.values(SECTIONS).flatMap(({ workloads }) => Object.keys(workloads)),
  only: ["closurepack", "pulumi", "livepack", "devalue", "json"],
};

export const USAGE = `Usage: npm run bench -- [options]

  --section A,B     run these sections (default: all)
  --workload A,B    run these workloads (default: all)
  --only A,B        run these serializers: ${CHOICES.only.join(", ")}
  --runs N          runs to take the median of (default: 5)
  --budget SECONDS  stop repeating a row that has taken this long (default: 6, or no limit with --runs)
  --limit SECONDS   end a peer's process after this long; closurepack's gets four times that (default: 12)
  --format cjs|esm  what closurepack writes (default: cjs, as the peers do)
  --keep            keep the files in bench/.work/kept, and print the commands that profile them

Sections and their workloads:
${Object.entries(SECTIONS)
  .map(([name, { workloads }]) => `  ${name.padEnd(10)}${Object.keys(workloads).join(", ")}`)
  .join("\n")}`;

/** Reads the command line. Throws on anything that it does not know. */
export function readSettings() {
  const text = { type: "string" };
  const list = { type: "string", multiple: true };
  const flag = { type: "boolean" };
  const { values } = parseArgs({
    options: {
      section: list,
      workload: list,
      only: list,
      runs: text,
      budget: text,
      limit: text,
      format: text,
      keep: flag,
      help: flag,
    },
  });
  const settings = { runs: 5, budget: values.runs ? Infinity : 6, limit: 12, format: "cjs", ...values };
  for (const [name, choices] of Object.entries(CHOICES)) {
    settings[name] = values[name]?.flatMap((value) => value.split(","));
    const unknown = settings[name]?.find((choice) => !choices.includes(choice));
    if (unknown !== undefined) throw new Error(`--${name} does not take "${unknown}"`);
  }
  for (const name of ["runs", "budget", "limit"].filter((name) => name in values)) {
    if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} takes a whole number above zero`);
    settings[name] = Number(values[name]);
  }
  if (!["cjs", "esm"].includes(settings.format)) throw new Error("--format takes cjs or esm");
  return settings;
}
