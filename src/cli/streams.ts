// Standard output holds the result and nothing else. Standard error holds what is said to people.
import { writeFileSync } from "node:fs";

/** The first argument of the child process that loads the entry. */
export const ISOLATED = "--internal-isolated";
/** Where that child writes the result, since its own standard output is the entry's. */
export const RESULT_FD = 3;

// Taken before the entry can replace them.
const exit = process.exit.bind(process);
const writeError = process.stderr.write.bind(process.stderr);
process.stderr.on("error", () => {});

const writes: Promise<unknown>[] = [];
let hasLostOutput = false;

/** Writes to standard error. */
export function report(text: string): void {
  writes.push(new Promise((done) => writeError(text, done)));
}

/** Writes to standard output. A reader that has seen enough, as `head` has, is no failure. */
export function print(data: string | Uint8Array): void {
  process.stdout.once("error", (error: NodeJS.ErrnoException) => {
    hasLostOutput = error.code !== "EPIPE";
    if (hasLostOutput) report(`closurepack: cannot write to standard output: ${error.message}\n`);
  });
  writes.push(new Promise((done) => process.stdout.write(data, () => setImmediate(done))));
}

/** From the child process, hands the result to the parent to print. */
export const sendResult = (text: string): void => writeFileSync(RESULT_FD, text);

/** Ends the process once all is written, whatever the entry left running. */
export async function exitWith(code: number): Promise<never> {
  for (const write of writes) await write;
  return exit(hasLostOutput ? 1 : code);
}
