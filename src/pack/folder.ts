import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathInside } from "../core.ts";
import { SerializeError } from "../errors.ts";
import { type Archive, modeOf, type Written } from "./archive.ts";
import { replaceAtomically } from "./atomic.ts";

/** Lists what `pack` wrote to a folder, which is all that a later run may delete. */
export const RECEIPT = ".closurepack";

const receiptLine = (name: string): string => JSON.stringify(name);

/** Refuses a folder that holds anything that `pack` did not write. */
export function checkFolder(out: string): void {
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
}

/** Replaces the folder `out`. The hash covers paths, modes and contents. */
export async function writeFolder(out: string, archive: Archive): Promise<Written> {
  await replaceAtomically(out, (temporary) => {
    fill(temporary, archive);
    checkFolder(out);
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
