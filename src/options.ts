import path from "node:path";
import { SerializeError } from "./errors.ts";

/** An instruction to the serializer. Make one with {@link ReplaceTools} and return it from the hook. */
export interface Directive {
  /** What to do with the value. */
  readonly action: "swap" | "drop" | "refuse" | "rebuild";
  /** The new value, the reason, or the function that rebuilds. */
  readonly argument?: unknown;
}

/** What a `replace` hook can ask for, beyond returning another value. */
export interface ReplaceTools {
  /** Use `value` instead. Needed only for a promise, which the hook would otherwise await. */
  swap(this: void, value: unknown): Directive;
  /** Leave the value out: `undefined` stands in its place. */
  drop(this: void): Directive;
  /** Fail, naming the path to the value. */
  refuse(this: void, reason?: string): Directive;
  /** Serialize `build` instead, and call it once at load to make the value. */
  rebuild(this: void, build: () => unknown): Directive;
}

/**
 * Sees each captured value before it is read, with a path such as `handler > config.db.host`.
 * Return `undefined` or the value itself to keep it. Any other promise is awaited, with no time limit.
 */
export type ReplaceHook = (value: unknown, path: string, tools: ReplaceTools) => unknown;

/** Options of `serialize`. */
export interface SerializeOptions {
  /** The kind of module to write. Default: `"esm"`. */
  format?: "esm" | "cjs";
  /** The name under which the module exports the value. Default: `"default"`. */
  exportName?: string;
  /** Also make a source map. Default: `false`. */
  sourceMap?: boolean;
  /** Packages to import on the target, whatever their state. */
  external?: readonly string[];
  /** Packages to copy into the output. */
  inline?: readonly string[];
  /** The packages that resolve from this folder are the ones that the target has. Default: the working folder. */
  resolveFrom?: string;
  /** Let the value of a secret-looking environment variable into the output. Default: `false`. */
  allowSecrets?: boolean;
  /** Swaps a value, drops it, forbids it, or has it rebuilt at load. */
  replace?: ReplaceHook;
  /**
   * Says where a source file will stand on the target, as a path relative to the output's folder. With it,
   * `__dirname`, `import.meta` and `require` of a local file lead there instead of being refused.
   */
  locate?: (file: string) => string | undefined;
  /** How long to wait for pending promises, in milliseconds. Default: 10,000. */
  promiseTimeout?: number;
  /** The most objects, properties and elements to capture. Default: 20 million. */
  maxValues?: number;
  /** The most characters of output. Default: 256 Mi. */
  maxOutputSize?: number;
  /** Stops the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
}

type Optional = "replace" | "locate" | "signal";
/** The options, checked and with their defaults. */
export type Settings = Required<Omit<SerializeOptions, Optional>> & Pick<SerializeOptions, Optional>;

type Rule = readonly [expected: string, test: (value: unknown) => boolean];
const isText = (value: unknown): value is string => typeof value === "string";
const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const AMOUNT: Rule = ["a number, zero or more", (value) => typeof value === "number" && value >= 0];
const NAMES: Rule = ["an array of package names", (value) => Array.isArray(value) && value.every(isText)];
const CALLBACK: Rule = ["a function", (value) => typeof value === "function"];
const RULES: Record<keyof SerializeOptions, Rule> = {
  format: ['"esm" or "cjs"', (value) => value === "esm" || value === "cjs"],
  exportName: ["a string with no lone surrogate", (value) => isText(value) && value.isWellFormed()],
  sourceMap: FLAG,
  external: NAMES,
  inline: NAMES,
  resolveFrom: ["a folder's path", isText],
  allowSecrets: FLAG,
  replace: CALLBACK,
  locate: CALLBACK,
  promiseTimeout: AMOUNT,
  maxValues: AMOUNT,
  maxOutputSize: AMOUNT,
  signal: ["an AbortSignal", (value) => typeof (value as AbortSignal | null)?.throwIfAborted === "function"],
};

const invalid = (problem: string, hint = ""): SerializeError => new SerializeError("invalid-option", problem, hint);

/** Checks the options and fills in the defaults. */
export function settle(options: SerializeOptions): Settings {
  if (typeof options !== "object" || options === null) throw invalid("the options must be an object");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(RULES, name)) {
      throw invalid(`unknown option ${JSON.stringify(name)}`, `The options are ${Object.keys(RULES).join(", ")}.`);
    }
    const [expected, test] = RULES[name as keyof SerializeOptions];
    if (!test(value)) throw invalid(`the option ${name} must be ${expected}`);
  }
  const both = options.external?.find((name) => options.inline?.includes(name));
  if (both !== undefined) throw invalid(`${both} is listed in both external and inline`);
  return {
    format: "esm",
    exportName: "default",
    sourceMap: false,
    external: [],
    inline: [],
    allowSecrets: false,
    promiseTimeout: 10_000,
    maxValues: 20_000_000,
    maxOutputSize: 2 ** 28,
    ...Object.fromEntries(given),
    resolveFrom: path.resolve(options.resolveFrom ?? "."),
  };
}
