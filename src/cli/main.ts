#!/usr/bin/env node
// Reads the command line and hands over, loading no more than the command needs.
import { createRequire } from "node:module";
import { parseCommandLine, printsResult, UsageError } from "./arguments.ts";
import { helpFor } from "./help.ts";
import { exitWith, ISOLATED, isOnScreen, print, report, sendToParent } from "./streams.ts";

async function main(args: string[]): Promise<number> {
  const isIsolated = args[0] === ISOLATED;
  const request = parseCommandLine(args.slice(isIsolated ? 1 : 0));
  if (request.kind === "job") {
    if (printsResult(request) && !isIsolated && !isOnScreen()) return (await import("./isolate.ts")).runIsolated(args);
    return (await import("./run.ts")).run(request, isIsolated ? sendToParent : (text) => void print(text));
  }
  return print(request.kind === "help" ? helpFor(request.command) : `${version()}\n`);
}

const version = (): string =>
  (createRequire(import.meta.url)("closurepack/package.json") as { version: string }).version;

// The arguments are taken out, so that the entry does not read them as its own.
main(process.argv.splice(2)).then(exitWith, (error: unknown) => {
  if (!(error instanceof UsageError)) {
    // Node reports it, whatever handlers the entry has set.
    process.removeAllListeners("unhandledRejection").removeAllListeners("uncaughtException");
    process.exitCode = 1;
    throw error;
  }
  report(`closurepack: ${error.message}\nRun "closurepack --help" for usage.\n`);
  return exitWith(2);
});
