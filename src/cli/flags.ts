// The one list of flags, from which both the parser and the help are made.

/** In the order of the help. */
export const COMMANDS = ["serialize", "pack", "why"] as const;

/** The name of a command. */
export type Command = (typeof COMMANDS)[number];

/** An option of `parseArgs`, with what the help says of it. */
export interface Flag {
  type: "string" | "boolean";
  short?: string;
  multiple?: boolean;
  /** What the help calls the flag's value. */
  value?: string;
  summary: string;
  /** The commands that take it. Default: all. */
  only?: readonly Command[];
}

/** Every flag, by its long name. */
export const FLAGS = {
  out: { type: "string", short: "o", value: "PATH", only: ["serialize", "pack"], summary: "where to write" },
  export: { type: "string", short: "e", value: "NAME", summary: "the entry's export (default: handler, else default)" },
  "export-name": {
    type: "string",
    value: "NAME",
    only: ["serialize", "pack"],
    summary: "export it under another name",
  },
  format: {
    type: "string",
    short: "f",
    value: "esm|cjs",
    summary: "the kind of module (default: esm, or cjs for --out *.cjs)",
  },
  "source-map": {
    type: "boolean",
    only: ["serialize", "pack"],
    summary: "write a source map too (pack does by default)",
  },
  "no-source-map": { type: "boolean", only: ["pack"], summary: "leave the source map out" },
  include: { type: "string", multiple: true, value: "PATH", only: ["pack"], summary: "add a file or folder" },
  exclude: {
    type: "string",
    multiple: true,
    value: "PACKAGE",
    only: ["pack"],
    summary: "leave out a package that the platform supplies",
  },
  external: { type: "string", multiple: true, value: "PACKAGE", summary: "import this package, whatever its state" },
  inline: { type: "string", multiple: true, value: "PACKAGE", summary: "copy this package into the module" },
  "resolve-from": { type: "string", value: "FOLDER", summary: "the target has the packages that resolve from here" },
  replace: { type: "string", value: "FILE", summary: "a module that exports a `replace` hook" },
  "allow-secrets": { type: "boolean", summary: "let secret environment values into the output" },
  "load-timeout": { type: "string", value: "MS", summary: "how long the entry may take to load (default: 60000)" },
  "promise-timeout": {
    type: "string",
    value: "MS",
    summary: "how long to wait for captured promises (default: 10000)",
  },
  "max-values": { type: "string", value: "COUNT", summary: "the most values to capture" },
  "max-output-size": { type: "string", value: "COUNT", summary: "the most characters of output" },
  depth: { type: "string", value: "COUNT", only: ["why"], summary: "how many levels of the tree to show (default: 6)" },
  json: { type: "boolean", summary: "print the result, or the error, as JSON" },
  quiet: { type: "boolean", short: "q", only: ["serialize", "pack"], summary: "print no summary and no progress" },
  help: { type: "boolean", short: "h", summary: "show the help" },
  version: { type: "boolean", short: "v", summary: "show the version" },
} as const satisfies Record<string, Flag>;

/** Whether a command accepts a flag. */
export const takes = (command: Command, { only }: Flag): boolean => only?.includes(command) ?? true;

/** The library's hints name options, such as `promiseTimeout`. Here the user types flags. */
export const withFlagNames = (hint: string): string =>
  hint.replace(/`(\w+)`/g, (quoted, option: string) => {
    const flag = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return Object.hasOwn(FLAGS, flag) && flag !== "export" ? `--${flag}` : quoted;
  });
