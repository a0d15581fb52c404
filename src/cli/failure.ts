// How a job fails, in words and as JSON.
import { inspect } from "node:util";
import { SerializeError } from "../index.ts";
import { withFlagNames } from "./flags.ts";

/** A failure that is the command line's own, where the library has no part. */
export class CommandError extends Error {
  readonly code: "entry" | "export" | "output" | "not-captured";

  constructor(code: CommandError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An error that is reported without a stack trace. */
export type Failure = CommandError | SerializeError;

/** Any other error is a bug, and Node reports it. */
export const isFailure = (error: unknown): error is Failure =>
  error instanceof CommandError || error instanceof SerializeError;

/** The report for people, with flags in place of options. */
export function failureText(failure: Failure): string {
  if (failure instanceof CommandError) {
    const showsCause = "cause" in failure && !isPlaceless(failure.cause);
    return `closurepack: ${failure.message}\n${showsCause ? `${thrownText(failure.cause)}\n` : ""}`;
  }
  const hint = failure.code === "hook" ? thrownText(failure.cause) : withFlagNames(failure.hint);
  return `${failure.name}: ${failure.message.slice(0, failure.message.length - failure.hint.length)}${hint}\n`;
}

/** The report for `--json`. */
export function failureData(failure: Failure): object {
  const { code, message } = failure;
  const { path = [], hint = "" } = failure as Partial<SerializeError>;
  return { error: { code, message, path, hint, cause: "cause" in failure ? thrownText(failure.cause) : undefined } };
}

/** A syntax error in an ES module, whose place Node tells only when nothing catches the error. */
export const isPlaceless = (cause: unknown): cause is SyntaxError =>
  cause instanceof SyntaxError && !thrownText(cause).includes("\n");

/** What the user's code threw, with the frames that are the user's. Its other properties may hold credentials. */
export function thrownText(thrown: unknown, depth = 0): string {
  if (!(thrown instanceof Error)) return inspect(thrown, { depth: 0 });
  // tsx's message has the place of the mistake, and its frames are all esbuild's.
  if (thrown.name === "TransformError") return thrown.message;
  const ownFolder = new URL(".", import.meta.url).href;
  const isForeign = (line: string): boolean =>
    /^\s+at /.test(line) && (/[( ]node:/.test(line) || line.includes(ownFolder));
  const text = String(thrown.stack ?? thrown)
    .split("\n")
    .filter((line) => !isForeign(line))
    .join("\n");
  return "cause" in thrown && depth < 5 ? `${text}\nCaused by ${thrownText(thrown.cause, depth + 1)}` : text;
}
