// Finds every file that a serialized module needs beside it.
import path from "node:path";
import { packageOf } from "../closure/packages/installed.ts";
import { SerializeError } from "../errors.ts";
import type { SerializeResult } from "../result.ts";
import { isScript } from "./contents.ts";
import { filesBelow, realPathOf, statOf } from "./disk.ts";
import type { Wanted } from "./layout.ts";
import { findNeeds, type Load } from "./needs.ts";
import type { Placement } from "./placement.ts";
import { isListed, type Project } from "./project.ts";
import { trace, type Trace } from "./trace.ts";

/** What stays the same throughout one call of `pack`. */
export interface Task {
  project: Project;
  /** The real path of the output. */
  out: string;
  format: "esm" | "cjs";
  /** The files that `include` adds. */
  included: readonly string[];
  exclude: readonly string[];
  signal?: AbortSignal;
}

export interface Gathered {
  wanted: Wanted;
  traced: Trace;
  folders: string[];
  /** The loads that the module's own code makes after it has started. */
  lazyLoads: Load[];
}

/** The files that the `include` option names. */
export function listIncluded(include: readonly string[], out: string): string[] {
  return include.flatMap((name) => {
    const given = path.resolve(name);
    const file = packageOf(given)
      ? realPathOf(given)
      : path.join(realPathOf(path.dirname(given)), path.basename(given));
    const stats = statOf(file);
    if (stats?.isFile() && file !== out) return [file];
    if (stats?.isDirectory() && file !== out) {
      return filesBelow(file, (each) => each !== out && !["node_modules", ".git"].includes(path.basename(each)));
    }
    throw new SerializeError(
      "output",
      `cannot include ${name}: ${stats ? "it is no input" : "there is no such file or folder"}`,
      "",
    );
  });
}

export async function gather(serialized: SerializeResult, placement: Placement, task: Task): Promise<Gathered> {
  const { project, exclude } = task;
  const isShipped = (file: string | undefined): boolean => !isListed(exclude, packageOf(file)?.name ?? "");
  const located = serialized.located
    .flatMap((each) => {
      const file = placement.recognise(each.file);
      return file === undefined ? [] : [{ ...each, file }];
    })
    .filter(({ file }) => isShipped(file));
  const needs = findNeeds(serialized, located, project, task.format, task.out);
  const imports = serialized.imports.filter(
    ({ name, directory }) => directory !== undefined && !isListed(exclude, name),
  );
  const entries = imports.flatMap((each) => each.entries);
  const files = [...needs.files, ...task.included];
  const modules = [
    ...entries.flatMap(({ file }) => file ?? []),
    ...files.filter((file) => isScript(file) || file.endsWith(".node")),
  ];
  const loads = [
    ...entries.map(({ specifier, loader }) => ({ from: project.resolveFrom, specifier, loader })),
    ...needs.loads,
  ];
  const imported = new Map(imports.map(({ name, directory }) => [name, directory!]));
  return {
    wanted: { imported, files, resolveFrom: project.resolveFrom },
    traced: await trace(modules, loads, project, exclude, task.signal),
    folders: [...needs.folders],
    lazyLoads: needs.loads,
  };
}
