/** Why a value was refused. docs/errors.md has the fix for each code. */
export type ErrorCode =
  | "unserializable"
  | "pending-promise"
  | "suspended-generator"
  | "source-location"
  | "unresolved-module"
  | "external-package"
  | "secret"
  | "forbidden"
  | "hook"
  | "limit"
  | "unsupported"
  | "inspector"
  | "invalid-option"
  | "output";

/** One step on the way from the root to a value. */
export interface PathStep {
  /** `root` is the serialized value, `variable` one that a function captures, `property` anything an object holds. */
  kind: "root" | "variable" | "property";
  /** The variable's name, or the access as it is written in code, such as `.clients` or `[0]`. */
  name: string;
  /** `file:line` of the function that this step leads to, or else of the variable's declaration. */
  place?: string;
}

/** The one error that closurepack throws. Its message shows the chain of captures and a hint. */
export class SerializeError extends Error {
  override readonly name = "SerializeError";
  /** The kind of failure. */
  readonly code: ErrorCode;
  /** The steps from the root to the refused value. Empty when the failure concerns no value. */
  readonly path: readonly PathStep[];
  /** What to do about it. */
  readonly hint: string;

  /** `problem` becomes the first line of the message. */
  constructor(code: ErrorCode, problem: string, hint: string, path: readonly PathStep[] = [], options?: ErrorOptions) {
    super([`${problem} [${code}]`, ...pathLines(path), hint].filter(Boolean).join("\n"), options);
    this.code = code;
    this.path = path;
    this.hint = hint;
  }
}

const STEPS_SHOWN_AT_EACH_END = 40;

function pathLines(path: readonly PathStep[]): string[] {
  const hidden = path.length - 2 * STEPS_SHOWN_AT_EACH_END;
  const gap: PathStep = { kind: "property", name: ` … ${hidden} more steps … ` };
  const lines: string[] = [];
  let continuesLine = false;
  for (const { kind, name, place } of hidden > 0 ? path.toSpliced(STEPS_SHOWN_AT_EACH_END, hidden, gap) : path) {
    const text = place ? `${name} (${place})` : name;
    if (kind === "root") lines.push(`  ${text}`);
    else if (kind === "variable") lines.push(`    captures ${text}`);
    else lines.push(continuesLine ? lines.pop() + text : `    ${text}`);
    continuesLine = kind === "property" && !place;
  }
  return lines;
}

/** Thrown by code that cannot restore a value and does not know where the value is. The walk adds the path. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly hint: string;

  constructor(
    what: string,
    code: ErrorCode = "unserializable",
    hint = "Create it inside the function, or have it rebuilt at load with `replace`.",
    options?: ErrorOptions,
  ) {
    super(`cannot serialize ${what}`, options);
    this.code = code;
    this.hint = hint;
  }

  /** The error for a value at the end of `path`. */
  at(path: readonly PathStep[]): SerializeError {
    return new SerializeError(this.code, this.message, this.hint, path, "cause" in this ? { cause: this.cause } : {});
  }
}

/** The refusal of an output that has outgrown `maxOutputSize`. */
export const outputTooLarge = (limit: number): Refusal =>
  new Refusal(
    `more than ${limit} characters of output`,
    "limit",
    "Leave it out with `replace`, or raise `maxOutputSize`.",
  );
