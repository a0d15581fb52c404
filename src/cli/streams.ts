// Standard output holds the result and nothing else. Standard error holds what is said to people.
import { writeFileSync } from "node:fs";

/** The first argument of the child process that loads the entry. */
export const ISOLATED = "--internal-isolated";
/** Where that child writes the result, since its own standard output is the entry's. */
export const RESULT_FD = 3;

// Taken before the entry can replace them.
const exit = process.exit.bind(process);
const writerOf = (stream: NodeJS.WriteStream): ((data: string | Uint8Array) => Promise<Error | null | undefined>) => {
  const write = stream.on("error", () => {}).write.bind(stream);
  return (data) => new Promise((done) => write(data, done));
};
const [writeOutput, writeError] = [writerOf(process.stdout), writerOf(process.stderr)];

/** Writes to standard error. */
export const report = (text: string): void => void writeError(text);

/** Writes to standard output, and gives an exit code. A reader that has seen enough, as `head` has, is no failure. */
export async function print(data: string | Uint8Array): Promise<number> {
  const error: NodeJS.ErrnoException | null | undefined = await writeOutput(data);
  if (!error || error.code === "EPIPE") return 0;
  report(`closurepack: cannot write to standard output: ${error.message}\n`);
  return 1;
}

/** Whether both streams show on one screen, where nothing can keep the entry's text apart from the result. */
export const isOnScreen = (): boolean => process.stdout.isTTY && process.stderr.isTTY;

/** From the child process, hands the result to the parent to print. */
export const sendToParent = (text: string): void => writeFileSync(RESULT_FD, text);

/** Ends the process once all that is queued has been written, whatever the entry left running. */
export async function exitWith(code: number): Promise<never> {
  await Promise.all([writeOutput(""), writeError("")]);
  return exit(code);
}
