// The entry can reach standard output through a file descriptor, an addon or a child of its own, and Node cannot
// redirect a descriptor. So where the result goes there, a child process loads the entry, with standard error as its
// standard output.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { ISOLATED, print, report, RESULT_FD } from "./streams.ts";

/** Runs the command again in a child process, prints its result, and gives its exit code. */
export async function runIsolated(args: string[]): Promise<number> {
  const child = spawn(process.execPath, [...process.execArgv, process.argv[1]!, ISOLATED, ...args], {
    stdio: ["inherit", 2, 2, "pipe"],
  });
  let received: NodeJS.Signals | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => child.kill((received = signal)));
  }
  const chunks: Buffer[] = [];
  (child.stdio[RESULT_FD] as Readable).on("data", (chunk: Buffer) => chunks.push(chunk));
  const [code, signal] = (await once(child, "close")) as [number, null] | [null, NodeJS.Signals];
  if (signal === null) {
    print(Buffer.concat(chunks));
    return code;
  }
  if (!received) report(`closurepack: the process that loaded the entry was ended by ${signal}\n`);
  return 128 + constants.signals[signal];
}
