import { type Command, COMMANDS, type Flag, FLAGS, takes } from "./flags.ts";

const PAGES: Record<Command, { usage: string; summary: string; examples: string[] }> = {
  serialize: {
    usage: "ENTRY [--out FILE]",
    summary: "Write the export, with all that it captures, as one module (to standard output by default).",
    examples: [
      "src/handler.mjs --out dist/handler.mjs",
      "src/jobs.ts --export resize --out dist/resize.cjs --source-map",
    ],
  },
  pack: {
    usage: "ENTRY --out FILE.zip|FOLDER",
    summary: "Write that module with the package files that it needs, as a reproducible zip or folder.",
    examples: [
      "src/handler.mjs --out dist/fn.zip",
      'src/handler.ts --out dist/fn --exclude "@aws-sdk/*" --include templates',
    ],
  },
  why: {
    usage: "ENTRY [NAME]",
    summary: "Show what the export captures, with sizes, or the chain that pulls in NAME.",
    examples: ["src/handler.mjs", "src/handler.mjs config"],
  },
};

const section = (title: string, lines: string[]): string => `${title}:\n${lines.map((line) => `  ${line}\n`).join("")}`;

function flagLine([name, { short, value, multiple, summary }]: [string, Flag]): string {
  const spelling = `${short ? `-${short},` : "   "} --${name} ${value ?? ""}`;
  return `${spelling.padEnd(29)}${summary}${multiple ? " (repeatable)" : ""}`;
}

/** The help of one command, or of them all. */
export function helpFor(only: Command | undefined): string {
  const commands = only ? [only] : COMMANDS;
  const flags = Object.entries<Flag>(FLAGS);
  const shared = flags.filter(([, flag]) => commands.every((command) => takes(command, flag)));
  const ownFlags = (command: Command): string[] =>
    flags.filter((each) => takes(command, each[1]) && !shared.includes(each)).map(flagLine);
  return [
    "closurepack loads ENTRY, a JavaScript or TypeScript module, and writes one of its exports so that it\nbehaves the same in a fresh process.\n",
    section(
      "Usage",
      commands.flatMap((command) => [
        `closurepack ${command} ${PAGES[command].usage}`,
        `    ${PAGES[command].summary}`,
      ]),
    ),
    section("Options", shared.map(flagLine)),
    ...(only ? [] : COMMANDS.map((command) => section(`Options of ${command}`, ownFlags(command)))),
    section(
      "Examples",
      commands.flatMap((command) => PAGES[command].examples.map((example) => `closurepack ${command} ${example}`)),
    ),
  ].join("\n");
}
