// closurepack pack
import path from "node:path";
import { packageOf } from "../core.ts";
import { pack } from "../index.ts";
import { findProject } from "../pack/project.ts";
import { realPathOf } from "../real-path.ts";
import { namesIn } from "./arguments.ts";
import type { Input, Outcome } from "./command.ts";
import { contentLines, formatSize, heaviest, lines, row } from "./summary.ts";

/** Writes the zip or folder. */
export async function packCommand({ job: { entry, flags }, exported, options, onProgress }: Input): Promise<Outcome> {
  const result = await pack(exported.value, {
    ...options,
    out: flags.out!,
    // The archive brings its packages along, so it can have any that the entry's project has.
    resolveFrom: options.resolveFrom ?? findProject(path.dirname(realPathOf(entry))).root,
    sourceMap: !flags["no-source-map"],
    include: flags.include,
    exclude: namesIn(flags.exclude),
    onProgress: (stage) => onProgress(stage[0]!.toUpperCase() + stage.slice(1)),
  });
  const { files, size, sha256 } = result;
  return {
    data: () => ({ ...result, exportName: options.exportName }),
    summary: () =>
      lines([
        `Wrote ${flags.out} (${formatSize(size)}, ${files.length} ${files.length === 1 ? "file" : "files"}), which exports ${options.exportName}`,
        ...contentLines(result),
        ...row("largest", heaviest(byPackage(files))),
        ...row("sha256", [sha256]),
      ]),
  };
}

function byPackage(files: { path: string; size: number }[]): { name: string; size: number }[] {
  const sizes = new Map<string, number>();
  for (const file of files) {
    const name = packageOf(`/${file.path}`)?.directory.slice(1) ?? file.path;
    sizes.set(name, (sizes.get(name) ?? 0) + file.size);
  }
  return Array.from(sizes, ([name, size]) => ({ name, size }));
}
