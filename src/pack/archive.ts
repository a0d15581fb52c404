import { SerializeError } from "../errors.ts";

/** What a file of the output holds. */
export interface Content {
  data: Buffer;
  isExecutable: boolean;
}

/** The whole output, in memory. Paths have forward slashes, and are sorted. */
export interface Archive {
  files: [path: string, content: Content][];
  /** Folders that must exist even with no file in them. */
  folders: string[];
}

/** What was written. */
export interface Written {
  size: number;
  hash: Buffer;
}

/** The content of a generated file. */
export const textContent = (text: string): Content => ({ data: Buffer.from(text), isExecutable: false });

/** The rest of a file's mode depends on the machine's umask, and Lambda cannot read a file that is private. */
export const modeOf = ({ isExecutable }: Content): number => (isExecutable ? 0o755 : 0o644);

/** Sorts the files, and refuses two different ones at one path. */
export function toArchive(files: Iterable<[string, Content]>, folders: Iterable<string>): Archive {
  const byPath = new Map<string, Content>();
  for (const [name, content] of files) {
    const other = byPath.get(name);
    if (other && Buffer.compare(other.data, content.data) !== 0) {
      throw new SerializeError("output", `two different files would be packed as ${name}`, "Rename one of them.");
    }
    byPath.set(name, content);
  }
  return { files: [...byPath].sort(([a], [b]) => (a < b ? -1 : 1)), folders: [...new Set(folders)].sort() };
}
