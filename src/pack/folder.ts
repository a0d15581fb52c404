import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { pathInside } from "../core.ts";
import { SerializeError } from "../errors.ts";
import { type Archive, modeOf, type Written } from "./archive.ts";
import { withTemporaryName, writingTo } from "./atomic.ts";

/** Lists what `pack` wrote to a folder, which is all that a later run may delete. */
export const RECEIPT = ".closurepack";

const receiptLine = (name: string): string => JSON.stringify(name);

/** Refuses a folder that holds anything that `pack` did not write. */
export function checkFolder(out: string): Promise<void> {
  return writingTo(out, async () => {
    if (!existsSync(out)) return;
    const receipt = path.join(out, RECEIPT);
    const written = new Set(existsSync(receipt) ? readFileSync(receipt, "utf8").split(/\r?\n/) : []);
    const folders = [out];
    for (const folder of folders) {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const file = path.join(folder, entry.name);
        const name = pathInside(out, file);
        if (entry.isDirectory() && written.size > 0) folders.push(file);
        else if (!written.has(receiptLine(name))) {
          const problem = `will not replace ${out}: it holds ${name}, which pack did not write`;
          throw new SerializeError("output", problem, "Choose another folder, or empty this one.");
        }
      }
    }
  });
}

export async function writeFolder(out: string, archive: Archive): Promise<Written> {
  await withTemporaryName(out, async (temporary) => {
    fill(temporary, archive);
    await checkFolder(out);
    await replace(out, temporary);
  });
  const hash = createHash("sha256").update(JSON.stringify(archive.folders));
  for (const [name, content] of archive.files) {
    hash.update(JSON.stringify([name, modeOf(content), content.data.length])).update(content.data);
  }
  return { size: archive.files.reduce((sum, [, { data }]) => sum + data.length, 0), hash: hash.digest() };
}

function fill(folder: string, { files, folders }: Archive): void {
  const names = files.map(([name]) => name);
  for (const name of new Set([...folders, ...names.map((each) => path.dirname(each))])) {
    mkdirSync(path.join(folder, name), { recursive: true });
  }
  for (const [name, content] of files) {
    writeFileSync(path.join(folder, name), content.data, { flag: "wx" });
    chmodSync(path.join(folder, name), modeOf(content));
  }
  writeFileSync(path.join(folder, RECEIPT), [RECEIPT, ...names].map((name) => `${receiptLine(name)}\n`).join(""));
}

// No rename replaces a folder that has files in it, so the old one steps aside first.
async function replace(out: string, replacement: string): Promise<void> {
  if (!existsSync(out)) return renameSync(replacement, out);
  const previous = `${replacement}-previous`;
  renameSync(out, previous);
  try {
    renameSync(replacement, out);
  } catch (error) {
    renameSync(previous, out);
    throw error;
  }
  await rm(previous, { recursive: true });
}
