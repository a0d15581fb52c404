// Serializes the value, and finds every file that the module needs beside it.
import path from "node:path";
import { findPackage, packageOf, serialize } from "../core.ts";
import type { SerializeResult } from "../result.ts";
import { checkRunnable } from "./checks.ts";
import { isInstalled, isScript, isWithin } from "./disk.ts";
import { findShared } from "./late.ts";
import type { Wanted } from "./layout.ts";
import type { Load } from "./loads.ts";
import { findNeeds } from "./needs.ts";
import { type Mirror, Placement, widerMirror } from "./placement.ts";
import { isListed } from "./project.ts";
import { serializeSharing, type SharedModule } from "./shared.ts";
import type { Task } from "./task.ts";
import { trace, type Trace } from "./trace.ts";

/** The serialized module, and what has to stand beside it. */
export interface Draft {
  serialized: SerializeResult;
  placement: Placement;
  wanted: Wanted;
  traced: Trace;
  /** Folders that must exist. */
  folders: string[];
  /** The loads that the serialized code makes when it runs. */
  loads: Load[];
  /** The modules that late ones get from the serialized module. */
  shared: readonly SharedModule[];
}

/** Serializes the value, more than once where the files turn out to need that. */
export async function draft(value: unknown, task: Task): Promise<Draft> {
  const { root } = task.project;
  const first = await draftWith(value, task, { base: root, prefix: "" });
  // Only the trace shows whether the program's files fit at the top, and by then the module holds their places.
  const located = first.serialized.located.flatMap(({ file }) => first.placement.recognise(file) ?? []);
  const shipped = shippedByPath(first);
  const own = [...located, ...shipped].filter((file) => !isInstalled(file + path.sep));
  const fits = own.every((file) => isWithin(root, file)) && !shipped.some((file) => task.reserved.includes(file));
  return fits ? first : draftWith(value, task, widerMirror(root, own));
}

function shippedByPath({ wanted, traced, folders }: Draft): string[] {
  const linked = traced.edges.flatMap(({ via }) => (via && !isInstalled(via.directory) ? [via.directory] : []));
  const traces = traced.files.filter((file) => !linked.some((directory) => isWithin(directory, file)));
  return [...folders, ...wanted.files, ...traces];
}

async function draftWith(value: unknown, task: Task, mirror: Mirror): Promise<Draft> {
  const placement = new Placement(task.project, mirror, task.exclude);
  const settings = { ...task.settings, locate: placement.locate };
  task.onProgress?.("serializing");
  const alone = await traceFrom(await serialize(value, settings), placement, task);
  const shared = await findShared(alone, task);
  if (shared.length === 0) return alone;
  task.onProgress?.("serializing");
  const serialized = await serializeSharing(value, shared, settings, alone.serialized);
  return { ...(await traceFrom(serialized, placement, task)), shared };
}

async function traceFrom(serialized: SerializeResult, placement: Placement, task: Task): Promise<Draft> {
  const { project, exclude, included } = task;
  task.onProgress?.("tracing files");
  const located = serialized.located.flatMap((each) => {
    const file = placement.shippedFile(each.file);
    return file === undefined ? [] : [{ ...each, file }];
  });
  const needs = findNeeds(serialized, located, task);
  const imports = serialized.imports.flatMap(({ name, directory, entries }) => {
    // A workspace's package is not installed, so it comes with no folder.
    const found = directory ?? findPackage(name, project.resolveFrom);
    return found === undefined || isListed(exclude, name) ? [] : [{ name, directory: found, entries }];
  });
  const entries = imports.flatMap((each) => each.entries);
  const files = [...needs.files, ...included];
  const modules = [
    ...entries.flatMap(({ file }) => file ?? []),
    ...files.filter((file) => isScript(file) || file.endsWith(".node")),
  ];
  const ownImports = entries.map(({ specifier, loader }): Load => ({ from: project.resolveFrom, specifier, loader }));
  const traced = await trace(modules, [...ownImports, ...needs.loads], task);
  checkRunnable(traced.edges);

  const packages = [...included.flatMap((file) => packageOf(file) ?? []), ...imports];
  const imported = new Map(packages.map(({ name, directory }) => [name, directory]));
  const wanted = { imported, files, resolveFrom: project.resolveFrom };
  return { serialized, placement, wanted, traced, folders: [...needs.folders], loads: needs.loads, shared: [] };
}
