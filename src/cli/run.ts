// Runs one job in this process: loads the entry, calls the command, and says how it went.
import type { ReplaceHook } from "../index.ts";
import { statOf } from "../pack/disk.ts";
import { type Job, UsageError } from "./arguments.ts";
import type { Outcome } from "./command.ts";
import { loadExport } from "./entry.ts";
import { CommandError, type Failure, failureData, failureText, isFailure, isPlaceless, thrownText } from "./failure.ts";
import { packCommand } from "./pack.ts";
import { Progress } from "./progress.ts";
import { serializeCommand } from "./serialize.ts";
import { report } from "./streams.ts";
import { whyCommand } from "./why.ts";

const COMMANDS = { serialize: serializeCommand, pack: packCommand, why: whyCommand };

/** Hands the result to `sendResult`, and gives the exit code. */
export async function run(job: Job, sendResult: (text: string) => void): Promise<number> {
  const sendJson = (data: object): void => sendResult(`${JSON.stringify(data, null, 2)}\n`);
  const { json, quiet } = job.flags;
  const progress = new Progress(!quiet);
  const fail = (failure: Failure): void => {
    progress.clear();
    report(failureText(failure));
    if (json) sendJson(failureData(failure));
  };
  const onEarlyExit = (code: number): void => {
    process.exitCode = 1;
    fail(new CommandError("entry", `${job.entry} ended the process, with code ${code}, before the work was done`));
  };
  process.once("exit", onEarlyExit);
  try {
    const outcome = await perform(job, progress);
    progress.clear();
    if (json) sendJson(outcome.data());
    else if (outcome.text) sendResult(outcome.text());
    if (outcome.summary && !json && !quiet) report(outcome.summary());
    return 0;
  } catch (error) {
    if (!isFailure(error)) throw error;
    fail(error);
    if (error.code === "entry" && isPlaceless(error.cause))
      throw Object.assign(error.cause, { stack: thrownText(error.cause) });
    return 1;
  } finally {
    process.off("exit", onEarlyExit);
  }
}

async function perform(job: Job, progress: Progress): Promise<Outcome> {
  const { entry, flags, options, loadTimeout } = job;
  if (options.resolveFrom !== undefined && !statOf(options.resolveFrom)?.isDirectory()) {
    throw new UsageError(`--resolve-from ${options.resolveFrom} is not a folder`);
  }
  const startedIn = process.cwd();
  progress.waiting(`Loading ${entry}`);
  const exported = await loadExport(
    entry,
    flags.export === undefined ? ["handler", "default"] : [flags.export],
    loadTimeout,
  );
  // The paths on the command line still have to mean what the user meant.
  if (process.cwd() !== startedIn) process.chdir(startedIn);
  const replace = flags.replace === undefined ? undefined : await loadHook(flags.replace, loadTimeout);
  return COMMANDS[job.command]({
    job,
    exported,
    options: { ...options, replace, exportName: flags["export-name"] ?? exported.name },
    onProgress: (stage) => progress.working(stage),
  });
}

async function loadHook(file: string, timeout: number): Promise<ReplaceHook> {
  const { name, value } = await loadExport(file, ["replace", "default"], timeout);
  if (typeof value !== "function") throw new CommandError("export", `the export ${name} of ${file} is not a function`);
  return value as ReplaceHook;
}
