// Follows modules to all the files that they load or read, with @vercel/nft.
import fs from "node:fs";
import path from "node:path";
import { ensure } from "../collections.ts";
import { loadNft } from "../libraries.ts";
import { matcherOf, UNKNOWN } from "../patterns.ts";
import { filesBelow, isHidden, isInstalled, isScript, isWithin, statOf, textOf } from "./disk.ts";
import type { Load } from "./loads.ts";
import { outlineOf } from "./outline.ts";
import { type Edge, Resolver } from "./resolver.ts";
import type { Task } from "./task.ts";

/** The files that modules need, and which loads which. */
export interface Trace {
  /** Real paths. */
  files: string[];
  /** The symlinks that were followed on the way. */
  links: string[];
  edges: Edge[];
}

const LOADS_FILE = ".closurepack-loads.cjs";

/** Whether an edge starts at a {@link Load} rather than at a file. */
export const isFromLoad = ({ from }: Edge): boolean => path.basename(from) === LOADS_FILE;

/** Imaginary files that make the loads, for nft to read. */
function sourcesFor(loads: readonly Load[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const { from, specifier, loader } of loads) {
    const file = path.join(from, LOADS_FILE);
    sources.set(file, `${sources.get(file) ?? ""}${loader}(${JSON.stringify(specifier)});\n`);
  }
  return sources;
}

/** nft puts a folder's path into a glob as it is, so one named `[id]` matches nothing. This finds what it meant. */
function missedBy(glob: string): string[] {
  const folder = path.dirname(glob.slice(0, glob.indexOf("*") + 1));
  if (!/[[{?]|[!+@]\(/.test(folder) || !statOf(folder)?.isDirectory()) return [];
  const matcher = matcherOf(glob.replace(/\?\(.*\)$|\*\*[\\/]\*|\*/g, UNKNOWN));
  const files = filesBelow(folder, (file) => path.basename(file) !== "node_modules" && !isHidden(file));
  return files.filter((file) => matcher.test(file));
}

/** nft brings graceful-fs, which replaces these functions for the whole process as it loads. */
function loadTracer(): ReturnType<typeof loadNft> {
  const [{ close, closeSync }, { cwd, chdir }] = [fs, process];
  try {
    return loadNft();
  } finally {
    Object.assign(fs, { close, closeSync });
    Object.assign(process, { cwd, chdir });
  }
}

/** Finds all that the files in `modules`, and the loads of the serialized module, need. */
export async function trace(modules: readonly string[], loads: readonly Load[], task: Task): Promise<Trace> {
  if (modules.length + loads.length === 0) return { files: [], links: [], edges: [] };
  const { nodeFileTrace, resolve } = loadTracer();
  const resolver = new Resolver(resolve, task);
  const base = path.parse(task.project.root).root;
  const absolute = (file: string): string => path.resolve(base, file);
  const imaginary = sourcesFor(loads);
  const missed = new Set<string>();

  // A path such as /etc/hosts is the target's own, and a package has no claim on the project's files.
  function belongs(file: string, reader: string | undefined): boolean {
    if (isWithin(task.out, file)) return false;
    if (resolver.loaded.has(file) || isInstalled(file) || path.basename(file) === "package.json") return true;
    if (reader && (isInstalled(reader) || (isHidden(file) && !textOf(reader)?.includes(path.basename(file)))))
      return false;
    return resolver.isProgram(file);
  }

  // nft also asks about each glob before it expands it.
  function ignore(name: string, parent?: string): boolean {
    const file = absolute(name);
    if (!belongs(file, parent && absolute(parent))) return true;
    if (file.includes("*")) for (const each of missedBy(file)) if (belongs(each, undefined)) missed.add(each);
    return false;
  }

  // nft would parse any entry as code.
  async function readFile(file: string): Promise<string> {
    const isData = missed.has(file) && !isScript(file);
    const text = isData ? "" : (imaginary.get(file) ?? textOf(file) ?? "");
    return isInstalled(file) && isScript(file) ? outlineOf(text) : text;
  }

  // nft asks about each folder of a path again and again, and its own calls each wait for the thread pool.
  const [stats, targets] = [new Map<string, fs.Stats | null>(), new Map<string, string | null>()];
  const stat = (file: string): fs.Stats | null => ensure(stats, file, () => statOf(file) ?? null);
  const linkTarget = (file: string): string | null =>
    ensure(targets, file, () => (stat(file) && fs.lstatSync(file).isSymbolicLink() ? fs.readlinkSync(file) : null));

  const options = {
    base,
    // The working folder is the target's own. Were it this one, importing dotenv would ship `.env`.
    processCwd: path.join(base, LOADS_FILE),
    exportsOnly: true,
    mixedModules: true,
    cache: {},
    readFile,
    stat: async (file: string) => stat(file),
    readlink: async (file: string) => linkTarget(file),
    resolve: resolver.resolve,
    ignore,
  };
  let result, known;
  do {
    known = missed.size;
    result = await nodeFileTrace([...modules, ...imaginary.keys(), ...missed], options);
    task.settings.signal?.throwIfAborted();
  } while (missed.size > known);

  const found = [...result.fileList].map(absolute).filter(stat).sort();
  const isLink = (file: string): boolean => linkTarget(file) !== null;
  return {
    files: found.filter((file) => !isLink(file) && stat(file)!.isFile()),
    links: found.filter(isLink),
    edges: resolver.edges,
  };
}
