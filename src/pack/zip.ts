import { createHash } from "node:crypto";
import type * as Fflate from "fflate";
import { SerializeError } from "../errors.ts";
import { loadFflate } from "../libraries.ts";
import { type Archive, modeOf, type Written } from "./archive.ts";
import { writeFileAtomically } from "./atomic.ts";

const UNIX = 3;
const REGULAR_FILE = 0o100000;
const FOLDER = 0o040755;
const MOST_ENTRIES = 0xffff;
const SAMPLES = 32;
const SAMPLE_SIZE = 4096;

const attributes = (mode: number): { os: number; attrs: number } => ({ os: UNIX, attrs: mode * 0x10000 });

/** Compressing a large file takes most of a run, so it gets less effort, and none if it is compressed already. */
function levelFor(data: Buffer): 0 | 3 | 6 {
  if (data.length < SAMPLES * SAMPLE_SIZE * 8) return 6;
  const step = Math.floor(data.length / SAMPLES);
  const samples = Array.from({ length: SAMPLES }, (_, index) =>
    data.subarray(index * step, index * step + SAMPLE_SIZE),
  );
  return loadFflate().deflateSync(Buffer.concat(samples), { level: 1 }).length > 0.98 * SAMPLES * SAMPLE_SIZE ? 0 : 3;
}

/** Replaces the file `out`. Node's zlib is faster, but its bytes vary with the version and the processor. */
export async function writeZip(out: string, { files, folders }: Archive): Promise<Written> {
  if (files.length + folders.length > MOST_ENTRIES) {
    throw new SerializeError("output", `a zip cannot hold ${files.length} files`, "Write a folder, or use `exclude`.");
  }
  const entries: Fflate.Zippable = Object.fromEntries([
    ...folders.map((name) => [`${name}/`, [new Uint8Array(), { ...attributes(FOLDER), level: 0 }]]),
    ...files.map(([name, content]) => [
      name,
      [content.data, { ...attributes(REGULAR_FILE | modeOf(content)), level: levelFor(content.data) }],
    ]),
  ]);
  // A zip stores local time, so a local date is the same in every time zone.
  const zip = loadFflate().zipSync(entries, { mtime: new Date(1980, 1, 1, 12) });
  await writeFileAtomically(out, zip);
  return { size: zip.length, hash: createHash("sha256").update(zip).digest() };
}
