// Output appears under its name whole or not at all.
import { randomBytes } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { SerializeError } from "../errors.ts";

/** Runs an operation on the output, and reports the file system's errors as errors about it. */
export async function writingTo<T>(out: string, operation: () => Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new SerializeError("output", `cannot write ${out}: ${(cause as Error).message}`, "", [], { cause });
  }
}

/** Lends `write` an unused name beside `out`, where a rename cannot cross file systems, and clears it afterwards. */
export function withTemporaryName(out: string, write: (temporary: string) => Promise<void>): Promise<void> {
  return writingTo(out, async () => {
    await mkdir(path.dirname(out), { recursive: true });
    const temporary = path.join(path.dirname(out), `.closurepack-${randomBytes(6).toString("hex")}`);
    try {
      await write(temporary);
    } finally {
      await rm(temporary, { recursive: true, force: true });
    }
  });
}

/** Writes a file, and its folder if need be. A failed or killed run leaves the previous file whole. */
export function writeFileAtomically(file: string, data: string | Uint8Array): Promise<void> {
  return withTemporaryName(file, async (temporary) => {
    await writeFile(temporary, data, { flag: "wx", flush: true });
    await rename(temporary, file);
  });
}
