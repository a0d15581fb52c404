// Writes a workload's programs, has each serializer turn them into modules, checks those, and takes medians.
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { childScript, MODULES, profileCommand, runChild } from "./processes.mjs";

const SEEDS = { cold: 1, warm: 2 };
const ANSWER_LIMIT_SECONDS = 60;

const median = (numbers) => {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

/** Writes the programs of a workload, and runs each to learn the right answer. */
export function prepare(settings, name, workload, { scale = 1, passes = ["cold", "warm"] } = {}) {
  const folder = path.join(settings.folder, scale === 1 ? name : `${name}-x${scale}`);
  mkdirSync(folder, { recursive: true });
  const programs = passes.map((pass) => {
    const file = path.join(folder, `${pass}.cjs`);
    writeFileSync(file, `"use strict";\n${workload.source(SEEDS[pass], scale)}\n`);
    const original = runChild("answer", [file], ANSWER_LIMIT_SECONDS);
    if (original.failure) throw new Error(`the workload ${name} does not run: ${original.failure}`);
    return { file, answer: original.answer };
  });
  return { folder, programs, usesPackages: workload.usesPackages };
}

/** Loads files in a fresh process. Gives their timings, or a `failure` unless they answer as the program does. */
export function check(files, program) {
  const restored = runChild("answer", files, ANSWER_LIMIT_SECONDS);
  if (restored.failure) return { failure: `its output fails: ${restored.failure}` };
  return restored.answer === program.answer ? restored : { failure: "wrong answer" };
}

/**
 * Takes turns among `trials`, so that a change in the machine's load falls on all of them. A trial's `run` gives
 * numbers or a `failure`. It is not repeated once it has failed or has used up its time.
 */
export function medians(settings, trials) {
  const states = trials.map((trial) => ({ trial, samples: [], spentMs: 0 }));
  for (let round = 0; round < settings.runs; round++) {
    for (const state of states) {
      if (state.samples.at(-1)?.failure || state.spentMs > settings.budget * 1000) continue;
      const started = performance.now();
      state.samples.push(state.trial.run());
      state.spentMs += performance.now() - started;
    }
  }
  return states.map(({ trial: { label, isOurs }, samples }) => {
    const last = samples.at(-1);
    if (last.failure) return { label, isOurs, failure: last.failure };
    const entries = Object.keys(last).map((key) => [key, median(samples.map((sample) => sample[key]))]);
    return { label, isOurs, runs: samples.length, ...Object.fromEntries(entries) };
  });
}

function figures({ emptyBytes, importMs, passes: [cold, warm] }, restored) {
  return {
    coldMs: cold.sinceStartMs,
    importMs,
    programMs: cold.loadMs,
    serializeMs: cold.serializeMs,
    peakBytes: cold.peakBytes,
    addedBytes: cold.peakBytes - emptyBytes,
    outputBytes: cold.files.reduce((sum, file) => sum + statSync(file).size, 0),
    loadMs: median(restored.map(({ loadMs }) => loadMs)),
    callMs: restored[0].callMs,
    ...(warm && { warmMs: warm.loadMs + warm.serializeMs, warmSerializeMs: warm.serializeMs }),
  };
}

/** A trial of one serializer on a prepared workload. */
export function trialOf(settings, { folder, programs }, serializer) {
  const isOurs = serializer.startsWith("closurepack");
  const ownExtension = serializer === "closurepack" && settings.format === "esm" ? "mjs" : "cjs";
  const extension = serializer === "json" ? "json" : ownExtension;
  const args = [serializer, extension, path.join(folder, serializer), ...programs.map(({ file }) => file)];
  if (settings.keep && isOurs) console.error(profileCommand([childScript("serialize"), ...args], folder));
  const run = () => {
    const result = runChild("serialize", args, isOurs ? settings.limit * 4 : settings.limit);
    if (result.failure) return result;
    const restored = result.passes.map(({ files }, index) => check(files, programs[index]));
    return restored.find(({ failure }) => failure) ?? figures(result, restored);
  };
  return { label: serializer, isOurs, run };
}

/** Splits a trial of closurepack in two. The first empties the cache of package loads, and so fills it for the second. */
export function withCacheStates(trial) {
  const runEmpty = () => {
    rmSync(path.join(MODULES, ".cache", "closurepack"), { recursive: true, force: true });
    return trial.run();
  };
  return [
    { ...trial, label: `${trial.label}, cache empty`, run: runEmpty },
    { ...trial, label: `${trial.label}, cache filled` },
  ];
}

/** The trials of those of `serializers` that the command line allows. */
export function trialsOf(settings, prepared, serializers) {
  return serializers
    .filter((serializer) => settings.only?.includes(serializer) ?? true)
    .map((serializer) => trialOf(settings, prepared, serializer))
    .flatMap((trial) => (trial.isOurs && prepared.usesPackages ? withCacheStates(trial) : [trial]));
}

/** The entries of `workloads` that the command line allows, announced as they are reached. */
export function* chosen(settings, workloads) {
  for (const [name, workload] of Object.entries(workloads)) {
    if (settings.workload && !settings.workload.includes(name)) continue;
    console.error(`measuring ${name}`);
    yield [name, workload];
  }
}
