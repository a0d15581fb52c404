// The text of the program's own files. Where a package's state cannot show who set it, this shows who could have.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ensure } from "../../collections.ts";
import { escaped } from "../../escaped.ts";
import type { Session } from "../../v8/session.ts";
import { succeeds } from "../reflect.ts";
import { LoadedModules } from "./loaded.ts";

const OWN_FOLDER = fileURLToPath(new URL(".", import.meta.url));

// A file stays here once it has been seen, since what it did outlasts its script. `--eval` has no file.
const texts = new Map([["", process.execArgv.join(" ")]]);
const answers = new Map<string, { files: number; isFound: boolean }>();

function programTexts(session: Session): string[] {
  for (const file of new LoadedModules(session).files) {
    if (!texts.has(file) && !file.includes("node_modules") && !file.startsWith(OWN_FOLDER) && !file.endsWith(".node"))
      succeeds(() => texts.set(file, readFileSync(file, "utf8")));
  }
  return [...texts.values()];
}

/** Whether one of the program's files matches all of the patterns. */
export function programMatches(session: Session, ...patterns: RegExp[]): boolean {
  const answer = ensure(answers, patterns.join(), () => ({ files: 0, isFound: false }));
  const unread = programTexts(session).slice(answer.files);
  answer.files = texts.size;
  return (answer.isFound ||= unread.some((text) => patterns.every((pattern) => pattern.test(text))));
}

/**
 * Whether the program assigns a property of this name, or has one in an object literal, which a package may copy from.
 * A class's own member is only assigned, and by a file that mentions one of its `owners`.
 */
export function programSets(session: Session, key: string, owners?: readonly string[]): boolean {
  const name = escaped(key);
  const quoted = String.raw`["'\x60]${name}["'\x60]`;
  const assigned = String.raw`(?:(?<!\bthis)\.${name}|\[${quoted}\])\s*(?:(?:\?\?|\|\||[-+*])?=[^=>]|\+\+|--)`;
  const listed = String.raw`[{,]\s*${name}\s*[:(]|\{(?:[^{}()]*,)?\s*${name}\s*[,}]|${quoted}`;
  return owners
    ? programMatches(session, new RegExp(assigned), new RegExp(owners.map(escaped).join("|")))
    : programMatches(session, new RegExp(`${assigned}|${listed}`));
}

const SETS_VARIABLE =
  /\benv(?:\.(\w+)|\[["'`](\w+)["'`]\])\s*(?:\?\?|\|\|)?=[^=]|\bassign\(\s*process\.env\s*,\s*\{([^}]*)/g;

/** The environment variables that the program's own code assigns. */
export const assignedVariables = (session: Session): Set<string> =>
  new Set(
    programTexts(session)
      .flatMap((text) => [...text.matchAll(SETS_VARIABLE)])
      .flatMap(([, dotted, quoted, record]) => dotted ?? quoted ?? record!.match(/(?<=(?:^|,)\s*["']?)\w+/g) ?? []),
  );
