// Turns the command line into a checked request, before anything is loaded.
import { extname } from "node:path";
import { parseArgs } from "node:util";
import type { SerializeOptions } from "../index.ts";
import { type Command, COMMANDS, type Flag, FLAGS, takes } from "./flags.ts";

/** A mistake in the command line. */
export class UsageError extends Error {}

/** One run of a command. */
export interface Job {
  kind: "job";
  command: Command;
  entry: string;
  /** What `why` is asked about. */
  name?: string;
  /** The flags as they were typed. */
  flags: ReturnType<typeof parse>["values"];
  loadTimeout: number;
  depth: number;
  /** The library's options that the flags settle by themselves. */
  options: SerializeOptions;
}

/** What a command line asks for. */
export type Request = Job | { kind: "help"; command?: Command } | { kind: "version" };

/** Whether standard output carries the job's result. */
export const printsResult = ({ flags }: Job): boolean => flags.json === true || flags.out === undefined;

/** Throws a {@link UsageError} for a mistake. */
export function parseCommandLine(args: string[]): Request {
  const { values: flags, positionals } = parse(args);
  const [word, entry, ...rest] = positionals;
  if (flags.version) return { kind: "version" };
  if (flags.help || word === "help")
    return { kind: "help", command: COMMANDS.find((each) => positionals.includes(each)) };

  const command = COMMANDS.find((each) => each === word);
  if (!command) {
    throw new UsageError(
      `${word === undefined ? "no command given" : `unknown command ${JSON.stringify(word)}`}; the commands are ${COMMANDS.join(", ")}`,
    );
  }
  if (!entry) throw new UsageError(`${command} needs an entry: the file that exports the value`);
  const name = command === "why" ? rest.shift() : undefined;
  if (rest.length > 0) throw new UsageError(`unexpected argument ${JSON.stringify(rest[0])}`);
  for (const [flag, value] of Object.entries(flags)) {
    if (!takes(command, (FLAGS as Record<string, Flag>)[flag]!)) throw new UsageError(`${command} takes no --${flag}`);
    if ([value].flat().includes("")) throw new UsageError(`--${flag} is empty`);
  }
  if (command === "serialize" && flags.out === "-") delete flags.out;
  if (command === "pack" && (flags.out ?? "-") === "-")
    throw new UsageError("pack needs --out FILE.zip or --out FOLDER");

  const amount = (
    flag: "load-timeout" | "promise-timeout" | "max-values" | "max-output-size" | "depth",
  ): number | undefined => {
    const text = flags[flag];
    if (text === undefined) return undefined;
    if (text.trim() !== "" && Number(text) >= 0) return Number(text);
    throw new UsageError(`--${flag} must be a number, zero or more, not ${JSON.stringify(text)}`);
  };
  return {
    kind: "job",
    command,
    entry,
    name,
    flags,
    loadTimeout: amount("load-timeout") ?? 60_000,
    depth: amount("depth") ?? 6,
    options: {
      format: formatOf(flags.format, command === "serialize" ? flags.out : undefined),
      external: namesIn(flags.external),
      inline: namesIn(flags.inline),
      resolveFrom: flags["resolve-from"],
      allowSecrets: flags["allow-secrets"],
      promiseTimeout: amount("promise-timeout"),
      maxValues: amount("max-values"),
      maxOutputSize: amount("max-output-size"),
    },
  };
}

/** No package's name holds a comma, so one flag can list several. */
export const namesIn = (lists: string[] | undefined): string[] | undefined =>
  lists?.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (cause) {
    throw new UsageError((cause as Error).message.replace(/\. To specify a positional .*/s, ""), { cause });
  }
}

function formatOf(format: string | undefined, out = ""): SerializeOptions["format"] {
  const implied = ({ ".mjs": "esm", ".cjs": "cjs" } as const)[extname(out)];
  if (format === undefined) return implied;
  if (format !== "esm" && format !== "cjs")
    throw new UsageError(`--format must be esm or cjs, not ${JSON.stringify(format)}`);
  if (implied && implied !== format)
    throw new UsageError(`Node would load ${out} as ${implied}, but --format is ${format}`);
  return format;
}
