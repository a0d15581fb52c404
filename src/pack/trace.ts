// Follows modules to all the files that they load or read, with @vercel/nft.
import { lstatSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import type { Job } from "@vercel/nft/out/node-file-trace.js";
import { ensure } from "../collections.ts";
import { findPackage, packageNameIn } from "../closure/packages/installed.ts";
import { isHidden, isWithin, statOf } from "./disk.ts";
import { UNKNOWN } from "./mentions.ts";
import type { Load } from "./loads.ts";
import { isListed, isOwn } from "./project.ts";
import type { Task } from "./task.ts";

/** One module's `require` or `import` of another. */
export interface Edge {
  /** The loading file. For a {@link Load} it is an imaginary one, in the folder that the load resolves from. */
  from: string;
  specifier: string;
  to: string;
  /** The package that the specifier names, if it names one. */
  via?: { name: string; directory: string };
}

export interface Trace {
  /** Real paths. */
  files: string[];
  /** The symlinks that were followed on the way. */
  links: string[];
  edges: Edge[];
  /** The files that have the syntax of an ES module. */
  esm: Set<string>;
}

const EMPTY_TRACE: Trace = { files: [], links: [], edges: [], esm: new Set() };
const LOADS_FILE = ".closurepack-loads.cjs";
/** Conditions of an exports map that some targets match and others do not. */
const TARGET_CONDITIONS = ["module-sync", "bun", "deno"];

/** Whether an edge starts at a {@link Load} rather than at a file. */
export const isFromLoad = ({ from }: Edge): boolean => path.basename(from) === LOADS_FILE;
export const isInstalled = (file: string): boolean => file.includes(`${path.sep}node_modules${path.sep}`);
const namesPackage = (specifier: string): boolean =>
  !/^(?:\.\.?(?:\/|$)|#)/.test(specifier) && !path.isAbsolute(specifier) && !isBuiltin(specifier);

/** Imaginary files that make the loads, for nft to read. */
function sourcesFor(loads: readonly Load[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const { from, specifier, loader } of loads) {
    const file = path.join(from, LOADS_FILE);
    const argument = specifier
      .split(UNKNOWN)
      .map((part) => JSON.stringify(part))
      .join(" + unknown + ");
    sources.set(file, `${sources.get(file) ?? ""}${loader}(${argument});\n`);
  }
  return sources;
}

export async function trace(modules: readonly string[], loads: readonly Load[], task: Task): Promise<Trace> {
  const {
    project,
    exclude,
    out,
    settings: { signal },
  } = task;
  if (modules.length + loads.length === 0) return EMPTY_TRACE;
  const { nodeFileTrace, resolve } = (await import("@vercel/nft")).default;
  const base = path.parse(project.root).root;
  const absolute = (file: string): string => path.resolve(base, file);
  const imaginary = sourcesFor(loads);
  const edges: Edge[] = [];
  const loaded = new Set<string>();
  const linked = new Set<string>();
  const directories = new Map<string, string | null>();
  const texts = new Map<string, string | null>();
  // nft's own reads are asynchronous, which takes several times as long on small files.
  const read = (file: string): string | null =>
    imaginary.get(file) ?? (statOf(file)?.isFile() ? readFileSync(file, "utf8") : null);
  const readManifest = (file: string): string | null => ensure(texts, file, () => read(file));

  // nft matches `module-sync` by the Node that runs it. The target may be another, so each variant is shipped.
  function resolveAsTarget(
    specifier: string,
    from: string,
    job: Job,
    isRequire: boolean,
    condition?: string,
  ): Promise<string | string[]> {
    const readFile = async (file: string): Promise<string | null> =>
      readManifest(file)?.replaceAll('"module-sync"', '"module-sync?"') ?? null;
    const conditions = ["node", "node-addons", ...(condition ? [condition, "module-sync?"] : [])];
    const as = (ts: boolean): Job => Object.assign(Object.create(job) as Job, { ts, conditions, readFile });
    return resolve(specifier, from, as(false), isRequire).catch(() => resolve(specifier, from, as(true), isRequire));
  }

  async function resolveEdge(specifier: string, from: string, job: Job, isRequire: boolean): Promise<string[]> {
    signal?.throwIfAborted();
    const name = namesPackage(specifier) ? packageNameIn(specifier) : undefined;
    if (isBuiltin(specifier) || (name !== undefined && isListed(exclude, name))) return [];
    const folder = path.dirname(from);
    const directory = name && ensure(directories, `${name}\0${folder}`, () => findPackage(name, folder) ?? null);
    if (directory && !isInstalled(directory)) linked.add(directory);
    const manifest = directory ? readManifest(path.join(directory, "package.json")) : null;
    const conditions = [undefined, ...TARGET_CONDITIONS.filter((each) => manifest?.includes(`"${each}"`))];
    const variants = await Promise.allSettled(
      conditions.map((each) => resolveAsTarget(specifier, from, job, isRequire, each)),
    );
    const files = [...new Set(variants.flatMap((each) => (each.status === "fulfilled" ? each.value : [])))].filter(
      (each) => !isBuiltin(each),
    );
    // nft tries the name of a TypeScript file next.
    if (variants.every(({ status }) => status === "rejected")) throw (variants[0] as PromiseRejectedResult).reason;
    for (const to of files) {
      loaded.add(to);
      edges.push({
        from,
        specifier,
        to,
        via: directory && isWithin(directory, to) ? { name: name!, directory } : undefined,
      });
    }
    return files;
  }

  // A path such as /etc/hosts is the target's own, and a package has no claim on the project's files.
  function belongs(file: string, parent: string | undefined): boolean {
    if (isWithin(out, file)) return false;
    if (loaded.has(file) || isInstalled(file) || path.basename(file) === "package.json") return true;
    const reader = parent === undefined ? undefined : absolute(parent);
    if (reader && isHidden(file) && !read(reader)?.includes(path.basename(file))) return false;
    if ([...linked].some((directory) => isWithin(directory, file))) return true;
    return isOwn(project, file) && !(reader && isInstalled(reader));
  }

  const { fileList, esmFileList } = await nodeFileTrace([...modules, ...imaginary.keys()], {
    base,
    // The working folder is the target's own. Were it this one, importing dotenv would ship `.env`.
    processCwd: path.join(base, LOADS_FILE),
    exportsOnly: true,
    mixedModules: true,
    readFile: async (file) => read(file) ?? "",
    resolve: resolveEdge,
    ignore: (file, parent?: string) => !belongs(absolute(file), parent),
  });
  signal?.throwIfAborted();
  const found = [...fileList]
    .map(absolute)
    .filter((file) => statOf(file))
    .sort();
  const isLink = (file: string): boolean => lstatSync(file).isSymbolicLink();
  return {
    files: found.filter((file) => !isLink(file) && statOf(file)!.isFile()),
    links: found.filter(isLink),
    edges,
    esm: new Set([...esmFileList].map(absolute)),
  };
}
