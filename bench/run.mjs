// The benchmark. Tables go to standard output and progress to standard error. docs/performance.md has the method.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { BENCH, install, runNode } from "./processes.mjs";
import { tally } from "./report.mjs";
import { SECTIONS } from "./sections/index.mjs";
import { readSettings, USAGE } from "./settings.mjs";

function benchmark(settings) {
  const sections = Object.entries(SECTIONS).filter(
    ([name, { workloads }]) =>
      (settings.section?.includes(name) ?? true) && (settings.workload?.some((choice) => choice in workloads) ?? true),
  );
  if (sections.length === 0) throw new Error("those sections have none of those workloads");

  if (!existsSync(path.join(BENCH, "..", "dist", "index.js")))
    throw new Error("closurepack is not built: run npm run build");
  install();
  const version = runNode(["--version"], settings.limit).stdout.trim();
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  console.log(
    `Node ${version} on ${os.type()}, ${machine}, load average ${os.loadavg()[0].toFixed(1)} at the start.\n`,
  );

  // Inside bench/, so that programs and outputs find its packages.
  const folder = path.join(BENCH, ".work", settings.keep ? "kept" : `run-${process.pid}`);
  mkdirSync(folder, { recursive: true });
  try {
    for (const [, { run, workloads }] of sections) run({ ...settings, folder }, workloads);
  } finally {
    if (!settings.keep) rmSync(folder, { recursive: true });
  }
  const seconds = Math.round(process.uptime());
  console.log(
    `Goals met: ${tally.met}. Missed: ${tally.missed}. Failures of closurepack: ${tally.failures}. Time: ${seconds} s.`,
  );
  if (tally.failures > 0) process.exitCode = 1;
}

try {
  const settings = readSettings();
  if (settings.help) console.log(USAGE);
  else benchmark(settings);
} catch (error) {
  console.error(`${error.message}\nSee npm run bench -- --help`);
  process.exitCode = 2;
}
