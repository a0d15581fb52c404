// closurepack serialize
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { serialize } from "../index.ts";
import { writeFileAtomically } from "../pack/atomic.ts";
import { dataUrl, moveMap, withLoadedModules } from "../core.ts";
import { realPathOf } from "../real-path.ts";
import type { Input, Outcome } from "./command.ts";
import { CommandError } from "./failure.ts";
import { contentLines, formatSize, lines } from "./summary.ts";

const linked = (text: string, mapUrl: string): string => `${text}//# sourceMappingURL=${mapUrl}\n`;

/** Writes the module to `--out`, or gives it for standard output. */
export async function serializeCommand({ job, exported, options, onProgress }: Input): Promise<Outcome> {
  const { out, "source-map": sourceMap } = job.flags;
  const file = out === undefined ? undefined : writableFile(out, job.entry);
  // The output has to run where it is written, so by default it imports only what resolves from there.
  const folder = file === undefined ? "." : path.dirname(file);
  const resolveFrom = options.resolveFrom ?? folder;
  onProgress(`Serializing ${exported.name}`);
  const result = await serialize(exported.value, { ...options, resolveFrom, sourceMap });
  const map = result.map && moveMap(result.map, resolveFrom, folder);
  const text = map
    ? linked(result.text, file ? encodeURIComponent(`${path.basename(file)}.map`) : dataUrl(map))
    : result.text;
  const describe = (): object => ({
    exportName: options.exportName,
    size: Buffer.byteLength(text),
    imports: result.imports,
    captures: result.captures,
  });
  if (file === undefined) return { text: () => text, data: () => ({ text, ...describe() }) };

  if (map) await writeFileAtomically(`${file}.map`, map);
  await writeFileAtomically(file, text);
  return {
    data: () => ({ out: file, ...describe() }),
    summary: () =>
      lines([
        `Wrote ${out} (${formatSize(Buffer.byteLength(text))}), which exports ${options.exportName}`,
        ...contentLines(result),
      ]),
  };
}

/** The output replaces what stands at its path, which must therefore be an ordinary file, and not the source. */
function writableFile(out: string, entry: string): string {
  const file = realPathOf(out);
  const existing = existsSync(file) ? statSync(file, { bigint: true }) : undefined;
  if (existing?.isFile() === false || /[\\/]$/.test(out))
    throw new CommandError("output", `cannot write ${out}: it is not an ordinary file`);
  const source = statSync(entry, { bigint: true });
  if (existing?.ino === source.ino && existing.dev === source.dev)
    throw new CommandError("output", `cannot write ${out}: it is the entry itself`);
  if (existing && withLoadedModules(({ isLoaded }) => isLoaded(file)))
    throw new CommandError("output", `cannot write ${out}: it is a module that the program has loaded`);
  return file;
}
