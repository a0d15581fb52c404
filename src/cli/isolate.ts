// The entry can reach standard output through a file descriptor, an addon or a child of its own, and Node cannot
// redirect a descriptor. So where the result goes there, a child process loads the entry, with standard error as its
// standard output.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { ISOLATED, print, report, RESULT_FD } from "./streams.ts";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs the command again in a child process, prints its result, and gives its exit code. */
export async function runIsolated(args: string[]): Promise<number> {
  const child = spawn(process.execPath, [...process.execArgv, process.argv[1]!, ISOLATED, ...args], {
    stdio: ["inherit", 2, 2, "pipe"],
  });
  let received: NodeJS.Signals | undefined;
  // The entry may have a handler that keeps it alive, so a second signal leaves it no choice.
  const forward = (signal: NodeJS.Signals): void => {
    child.kill(received ? "SIGKILL" : signal);
    received ??= signal;
  };
  for (const name of FORWARDED) process.on(name, forward);
  const chunks: Buffer[] = [];
  (child.stdio[RESULT_FD] as Readable).on("data", (chunk: Buffer) => chunks.push(chunk));
  const [code, signal] = (await once(child, "close")) as [number, null] | [null, NodeJS.Signals];
  for (const name of FORWARDED) process.off(name, forward);
  if (signal === null) return (await print(Buffer.concat(chunks))) || code;
  if (!received) report(`closurepack: the process that loaded the entry was ended by ${signal}\n`);
  return 128 + constants.signals[received ?? signal];
}
