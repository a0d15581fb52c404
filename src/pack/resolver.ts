// Resolves specifiers for @vercel/nft as the target would, and records which file loads which.
import { isBuiltin } from "node:module";
import path from "node:path";
import type { resolve } from "@vercel/nft";
import type { Job } from "@vercel/nft/out/node-file-trace.js";
import { ensure } from "../collections.ts";
import { findPackage, packageNameIn } from "../core.ts";
import { isInstalled, isWithin, textOf } from "./disk.ts";
import { isListed, isOwn } from "./project.ts";
import type { Task } from "./task.ts";

/** One module's `require` or `import` of another. */
export interface Edge {
  /** The loading file. For the serialized module it is an imaginary one, in the folder that the load resolves from. */
  from: string;
  specifier: string;
  to: string;
  /** The package that the specifier names, if it names one. */
  via?: { name: string; directory: string };
}

/** Conditions of an exports map that some targets match and others do not. Each variant is shipped. */
const TARGET_CONDITIONS = ["module-sync", "bun", "deno"];

const namesPackage = (specifier: string): boolean =>
  !/^(?:\.\.?(?:\/|$)|#)/.test(specifier) && !path.isAbsolute(specifier);

/** Serves one trace. */
export class Resolver {
  readonly edges: Edge[] = [];
  /** The files that some module loads. */
  readonly loaded = new Set<string>();
  readonly #resolve: typeof resolve;
  readonly #task: Task;
  readonly #linked = new Set<string>();
  readonly #directories = new Map<string, string | null>();
  readonly #manifests = new Map<string, string | null>();

  constructor(nftResolve: typeof resolve, task: Task) {
    this.#resolve = nftResolve;
    this.#task = task;
  }

  /** Whether the file is the program's own, or in a workspace's package that some module names. */
  isProgram(file: string): boolean {
    return isOwn(this.#task.project, file) || [...this.#linked].some((directory) => isWithin(directory, file));
  }

  /** nft's `resolve` option. */
  readonly resolve = async (specifier: string, from: string, job: Job, isRequire: boolean): Promise<string[]> => {
    this.#task.settings.signal?.throwIfAborted();
    if (this.#isSupplied(specifier)) return [];
    const via = this.#packageNamed(specifier, path.dirname(from));
    const manifest = via && this.#manifest(path.join(via.directory, "package.json"));
    const conditions = [undefined, ...TARGET_CONDITIONS.filter((each) => manifest?.includes(`"${each}"`))];
    const inVariant = (condition: string | undefined): Promise<string | string[]> =>
      this.#resolve(specifier, from, this.#variantOf(job, condition, false), isRequire).catch(() =>
        this.#resolve(specifier, from, this.#variantOf(job, condition, true), isRequire),
      );
    const variants = await Promise.allSettled(conditions.map(inVariant));
    // nft then tries the name of a TypeScript file.
    if (variants.every(({ status }) => status === "rejected")) throw (variants[0] as PromiseRejectedResult).reason;
    const found = new Set(variants.flatMap((each) => (each.status === "fulfilled" ? each.value : [])));
    const files = [...found].filter((each) => !isBuiltin(each));
    for (const to of files) {
      this.loaded.add(to);
      this.edges.push({ from, specifier, to, via: via && isWithin(via.directory, to) ? via : undefined });
    }
    return files;
  };

  #isSupplied(specifier: string): boolean {
    if (path.isAbsolute(specifier)) return !isInstalled(specifier) && !this.isProgram(specifier);
    return isBuiltin(specifier) || isListed(this.#task.exclude, packageNameIn(specifier));
  }

  #packageNamed(specifier: string, folder: string): Edge["via"] {
    if (!namesPackage(specifier)) return undefined;
    const name = packageNameIn(specifier);
    const directory = ensure(this.#directories, `${name}\0${folder}`, () => findPackage(name, folder) ?? null);
    if (directory === null) return undefined;
    if (!isInstalled(directory)) this.#linked.add(directory);
    return { name, directory };
  }

  #manifest(file: string): string | null {
    return ensure(this.#manifests, file, () => textOf(file) ?? null);
  }

  // nft matches `module-sync` or not by the Node that runs it. Under another name it is a condition like the rest.
  #variantOf(job: Job, condition: string | undefined, ts: boolean): Job {
    const readFile = async (file: string): Promise<string | null> =>
      this.#manifest(file)?.replaceAll('"module-sync"', '"module-sync?"') ?? null;
    const conditions = ["node", "node-addons", ...(condition ? [condition, "module-sync?"] : [])];
    return Object.assign(Object.create(job) as Job, { ts, conditions, readFile });
  }
}
