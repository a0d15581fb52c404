// Output appears under its name whole or not at all.
import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { SerializeError } from "../errors.ts";

/** Runs an operation, and reports an error of the file system's as a failure to do `what`. */
export async function reportingFailure<T>(what: string, operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new SerializeError("output", `cannot ${what}: ${(cause as Error).message}`, "", [], { cause });
  }
}

/** The output's name, the writer's process id, and whether it is a whole previous output. */
const TEMPORARY = /^\.closurepack-(.*)-(\d+)-[a-z\d]+(-previous)?$/s;
const LONGEST_LABEL = 50;

/** A long name is hashed, to stay within the limit on a file's name. */
function labelOf(out: string): string {
  const name = path.basename(out);
  return name.length > LONGEST_LABEL ? process.getBuiltinModule("node:crypto").hash("sha1", name) : name;
}

/** Whether a run that was killed may have left this behind. */
export const isTemporary = (file: string): boolean => TEMPORARY.test(path.basename(file));

/** An unused name beside `out`, where a rename cannot cross file systems. */
const temporaryNameFor = (out: string): string =>
  path.join(path.dirname(out), `.closurepack-${labelOf(out)}-${process.pid}-${Math.random().toString(36).slice(2)}0`);

/** Deletes under another name, so that a half-deleted folder is never taken for a whole one. */
function discard(entry: string, out: string): void {
  const trash = temporaryNameFor(out);
  renameSync(entry, trash);
  rmSync(trash, { recursive: true, force: true });
}

function isInUse(entry: string, pid: number): boolean {
  try {
    // In a container each run may have the same id, so an entry under this one's may be an earlier run's.
    return pid === process.pid ? statSync(entry).ctimeMs > Date.now() - process.uptime() * 1000 : process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Puts back an output that a killed run had moved aside, and clears away what else such runs left. */
export function recover(out: string): void {
  const folder = path.dirname(out);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const [, label, pid, isPrevious] = TEMPORARY.exec(name) ?? [];
    const entry = path.join(folder, name);
    if (label !== labelOf(out) || isInUse(entry, Number(pid))) continue;
    try {
      if (isPrevious && !existsSync(out)) renameSync(entry, out);
      else discard(entry, out);
    } catch {
      // Another run got there first, or it is another user's.
    }
  }
}

/** Has `write` make a file or folder under a temporary name, and then puts that in the place of `out`. */
export function replaceAtomically(out: string, write: (temporary: string) => void): Promise<void> {
  return reportingFailure(`write ${out}`, () => {
    mkdirSync(path.dirname(out), { recursive: true });
    recover(out);
    const temporary = temporaryNameFor(out);
    try {
      write(temporary);
      if (existsSync(out) && statSync(temporary).isDirectory()) swapFolders(out, temporary);
      else renameSync(temporary, out);
    } finally {
      rmSync(temporary, { recursive: true, force: true });
    }
  });
}

// No rename replaces a folder that has files in it, so the old one steps aside first.
function swapFolders(out: string, replacement: string): void {
  const previous = `${replacement}-previous`;
  chmodSync(replacement, statSync(out).mode);
  renameSync(out, previous);
  try {
    renameSync(replacement, out);
  } catch (error) {
    renameSync(previous, out);
    throw error;
  }
  discard(previous, out);
}

/** Writes a file, and its folder if need be. A failed or killed run leaves the previous file whole. */
export function writeFileAtomically(file: string, data: string | Uint8Array): Promise<void> {
  return replaceAtomically(file, (temporary) => {
    // A file that was made private stays so, and a power cut must not leave an empty one in its place.
    const mode = statSync(file, { throwIfNoEntry: false })?.mode;
    writeFileSync(temporary, data, { flag: "wx", flush: mode !== undefined, mode });
  });
}
