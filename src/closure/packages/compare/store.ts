// Keeps, in node_modules/.cache, the tables that a fresh load has confirmed. It only saves time.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { succeeds } from "../../reflect.ts";
import { type Package, packageOf } from "../installed.ts";
import type { Confirmed } from "./confirm.ts";
import { digest } from "./digest.ts";
import { PROGRAM } from "./fresh.ts";

interface Stored {
  key: string;
  confirmed: Confirmed;
  /** Files whose change makes it stale, each with its modification time. */
  stamps: [string, number][];
}

const MOST_TABLES = 512;

const modifiedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const fullKey = (key: string): string => `${process.version} ${PROGRAM} ${key}`;

function fileFor({ name, directory }: Package, key: string): string {
  const modules = directory.slice(0, directory.indexOf("node_modules") + "node_modules".length);
  return path.join(modules, ".cache", "closurepack", `${name.replace("/", "+")}-${digest(fullKey(key)).toString(36)}`);
}

export function readStored(installed: Package, key: string): Confirmed | undefined {
  let found: Confirmed | undefined;
  succeeds(() => {
    const stored = deserialize(readFileSync(fileFor(installed, key))) as Stored;
    const isCurrent =
      stored.key === fullKey(key) &&
      stored.stamps.every(([file, time]) => modifiedAt(file) === time) &&
      stored.confirmed.environment.every(([name, sum]) => digest(process.env[name]) === sum);
    if (isCurrent) found = stored.confirmed;
  });
  return found;
}

/** Each edit of a handler can add a table. */
function dropOldest(folder: string): void {
  const files = readdirSync(folder).map((name) => path.join(folder, name));
  if (files.length < MOST_TABLES) return;
  const times = new Map(files.map((file) => [file, modifiedAt(file)]));
  for (const file of files.sort((a, b) => times.get(b)! - times.get(a)!).slice(MOST_TABLES / 2))
    rmSync(file, { force: true });
}

/** `files` are those that the table describes. node_modules may be read-only. */
export function store(installed: Package, key: string, confirmed: Confirmed, files: readonly string[]): void {
  succeeds(() => {
    const file = fileFor(installed, key);
    mkdirSync(path.dirname(file), { recursive: true });
    dropOldest(path.dirname(file));
    const manifests = files
      .flatMap((each) => packageOf(each)?.directory ?? [])
      .map((each) => path.join(each, "package.json"));
    const stamps = [...new Set([PROGRAM, ...files, ...manifests])].map((each): [string, number] => [
      each,
      modifiedAt(each),
    ]);
    const temporary = `${file}.${process.pid}-${Math.random()}`;
    writeFileSync(temporary, serialize({ key: fullKey(key), confirmed, stamps } satisfies Stored), { mode: 0o600 });
    renameSync(temporary, file);
  });
}
