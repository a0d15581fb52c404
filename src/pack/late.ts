// A module that the target loads late starts from nothing, and so does all that it imports. That is wrong where the
// program has loaded one of those already, and its state has moved on.
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { groupBy } from "../collections.ts";
import { hasLiveExport, type Loaded, type Package, packageOf, serialize, withLoadedModules } from "../core.ts";
import { SerializeError } from "../errors.ts";
import type { SerializeResult } from "../result.ts";
import { isInstalled, isScript, shown, textOf } from "./disk.ts";
import type { Draft } from "./draft.ts";
import { capturedFiles } from "./needs.ts";
import { dependenciesOf } from "./project.ts";
import type { Edge } from "./resolver.ts";
import type { SharedModule } from "./shared.ts";
import type { Task } from "./task.ts";
import { isFromLoad } from "./trace.ts";

/** A late module's import of a file that has run here. */
interface Reload {
  edge: Edge;
  /** The late module that it all starts from. */
  first: string;
  owner: Package | undefined;
  isModule: boolean;
  /** The ES modules of its package that the file's exports can come from. */
  modules: string[];
}

interface Survey {
  reloads: Reload[];
  /** The files that the output's imports load as it starts. */
  atStart: Set<string>;
  /** The files that scripts load which the program has only a path to, and so may run in another thread or process. */
  inWorkers: Set<string>;
}

/**
 * Finds the modules of configured packages that late modules would load afresh, so that they can share the program's.
 * Refuses where that cannot be done.
 */
export async function findShared(draft: Draft, task: Task): Promise<SharedModule[]> {
  const { reloads, atStart, inWorkers } = withLoadedModules((loaded) => survey(draft, task, loaded));
  const own = reloads.find(({ owner }) => !owner);
  if (own) refuse(own, shown(own.edge.to), "If a second copy of a file does no harm, list that file in `include`.");

  const shared = new Map<string, SharedModule>();
  for (const [owner, ofOwner] of groupBy(reloads, (reload) => reload.owner!)) {
    if (task.settings.external.includes(owner.name)) continue;
    const named = ofOwner.filter(({ edge }) => isProgramsToConfigure(edge, owner, task));
    // The serializer has compared what the output imports with a fresh load.
    const unchecked = named.find(({ edge }) => !atStart.has(edge.to));
    const mustShare = copies(draft.serialized, owner)
      ? named.length > 0
      : unchecked && (await isConfigured(unchecked, task));
    for (const reload of mustShare ? ofOwner : []) {
      const { edge, isModule, modules } = reload;
      if (shared.has(edge.to)) continue;
      // A shared module exists only once the output has loaded, in that thread, and its exports cannot change.
      const canShare =
        !atStart.has(edge.to) && !inWorkers.has(edge.to) && !modules.some((file) => hasLiveExport(textOf(file)!));
      if (canShare) {
        const exports: unknown = isModule ? await import(pathToFileURL(edge.to).href) : createRequire(edge.to)(edge.to);
        shared.set(edge.to, { file: edge.to, name: owner.name, isModule, exports });
      } else if (!isInstalled(edge.from) || (await isConfigured(reload, task))) {
        // Between packages only a change counts: a copy may have been made just to reach an unexported function.
        refuse(reload, owner.name, "If a fresh load of the package does as well, list it in `external`.");
      }
    }
  }
  return [...shared.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
}

function survey({ serialized, traced: { edges }, loads, wanted }: Draft, { included }: Task, loaded: Loaded): Survey {
  const edgesFrom = groupBy(edges, ({ from }) => from);
  const called = new Map(loads.map((load) => [load.specifier, load]));
  const fromModule = edges.filter((edge) => isFromLoad(edge) && !isInstalled(edge.from));
  // An exports map can give a specifier several files, of which one has run.
  const imported = fromModule.filter(({ specifier, to }) => !called.has(specifier) && loaded.isLoaded(to));
  const early = new Set(imported.map(({ specifier }) => specifier));
  // A file that is only resolved is for a worker or another process, where a second copy is what the program had.
  const late = fromModule.filter(({ specifier }) => !early.has(specifier) && !called.get(specifier)?.onlyResolves);
  const reloads: Reload[] = [];
  if (late.length === 0) return { reloads, atStart: new Set(), inWorkers: new Set() };
  const reachedFrom = (files: string[], accepts: (file: string) => boolean): Set<string> => {
    const reached = new Set(files.filter(accepts));
    for (const file of reached) for (const { to } of edgesFrom.get(file) ?? []) if (accepts(to)) reached.add(to);
    return reached;
  };
  const atStart = reachedFrom(
    imported.map(({ to }) => to),
    loaded.isLoaded,
  );

  const captured = capturedFiles(serialized);
  const followed = new Set<string>();
  const pending = late.map((edge) => ({ edge, first: edge.to }));
  for (const { edge, first } of pending) {
    const { to } = edge;
    const owner = packageOf(to);
    const hasRun = isInstalled(to)
      ? owner !== undefined && isScript(to) && loaded.isLoaded(to)
      : !included.includes(to) && (captured.has(to) || (to !== first && loaded.isLoaded(to)));
    if (hasRun) {
      const modules = [...reachedFrom([to], (file) => !!owner && packageOf(file) === owner && loaded.isModule(file))];
      reloads.push({ edge, first, owner, isModule: modules.includes(to), modules });
    } else if (!followed.has(to)) {
      followed.add(to);
      for (const next of edgesFrom.get(to) ?? []) pending.push({ edge: next, first });
    }
  }
  const resolved = fromModule.filter(({ specifier }) => called.get(specifier)?.onlyResolves).map(({ to }) => to);
  const scripts = [...resolved, ...wanted.files].filter((file) => !followed.has(file) && !included.includes(file));
  const inWorkers = reachedFrom(
    scripts.filter((file) => !isInstalled(file)),
    () => true,
  );
  return { reloads, atStart, inWorkers };
}

/** A package that only other packages name has no state but what those give it as they load. */
const isProgramsToConfigure = ({ from }: Edge, { name }: Package, { project }: Task): boolean =>
  !isInstalled(from) || dependenciesOf(project.root).includes(name);

const copies = ({ captures }: SerializeResult, owner: Package): boolean =>
  captures.some(({ kind, name }) => kind === "package" && name === owner.name);

/** Asks the serializer whether it would copy the package for a function that loads it. */
async function isConfigured({ edge, owner, isModule }: Reload, { settings }: Task): Promise<boolean> {
  const [specifier, resolveFrom] = edge.via
    ? [edge.specifier, path.dirname(edge.from)]
    : [owner!.name, owner!.directory];
  const filename = path.join(resolveFrom, "index.js");
  const call = `${isModule ? "import" : "require"}(${JSON.stringify(specifier)})`;
  const load: unknown = runInThisContext(`(require) => () => ${call}`, { filename })(createRequire(filename));
  const { promiseTimeout, signal } = settings;
  try {
    return copies(await serialize(load, { resolveFrom, allowSecrets: true, promiseTimeout, signal }), owner!);
  } catch (error) {
    // Only a copy can fail.
    if (error instanceof SerializeError) return true;
    throw error;
  }
}

function refuse({ first }: Reload, what: string, alternative: string): never {
  throw new SerializeError(
    "unresolved-module",
    `cannot pack ${shown(first)}: it would load a second copy of ${what}`,
    `Import ${shown(first)} at the top of a file, so that it travels as a value. ${alternative}`,
  );
}
