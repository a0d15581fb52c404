// What the target has installed, and by which specifiers the output can load it.
import path from "node:path";
import { ensure } from "../../collections.ts";
import type { Settings } from "../../options.ts";
import type { ModuleView } from "../graph.ts";
import { findPackage, type Loader, manifestOf, type Package, projectOf, resolveFile } from "./installed.ts";

/** A file of a package, and how the output loads it. */
export interface Entry {
  package: Package;
  file: string;
  specifier: string;
  loader: Loader;
  as: ModuleView;
}

const toPosix = (file: string): string => file.replaceAll(path.sep, "/");
export const pathInside = (directory: string, file: string): string => toPosix(path.relative(directory, file));

/** Each `[subpath, target]` of an exports map, under any condition. */
function exportPairs(map: unknown, subpath = "."): [string, string][] {
  if (typeof map === "string") return [[subpath, map]];
  return Object.entries(map ?? {}).flatMap(([key, inner]) => exportPairs(inner, key.startsWith(".") ? key : subpath));
}

function subpathsTo({ directory }: Package, file: string): string[] {
  const inside = `./${pathInside(directory, file)}`;
  const { exports } = manifestOf(directory);
  if (!exports) return [".", inside];
  return exportPairs(exports).flatMap(([subpath, target]) => {
    const [prefix, suffix] = target.split("*") as [string, string?];
    if (suffix === undefined) return path.posix.normalize(target) === path.posix.normalize(inside) ? [subpath] : [];
    return inside.startsWith(prefix) && inside.endsWith(suffix)
      ? [subpath.replace("*", () => inside.slice(prefix.length, inside.length - suffix.length))]
      : [];
  });
}

// Resolving costs more than the rest of a small capture, and a process keeps the packages that it has loaded.
const resolutions = new Map<string, string | null>();
const resolveOnce = (specifier: string, directory: string, loader: Loader): string | null =>
  ensure(resolutions, `${loader}\0${directory}\0${specifier}`, () => resolveFile(specifier, directory, loader) ?? null);
const installedNames = new Map<string, string | null>();

export class Target {
  readonly #settings: Settings;
  #chains?: Map<string, string[]>;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  isExternal(installed: Package): boolean {
    return this.#isListed(installed, this.#settings.external);
  }

  isInline(installed: Package): boolean {
    return this.#isListed(installed, this.#settings.inline);
  }

  /** The name that leads to the package on the target. */
  nameOf(installed: Package): string | undefined {
    const { resolveFrom } = this.#settings;
    const name = ensure(installedNames, `${resolveFrom}\0${installed.directory}`, () => {
      // pnpm keeps an aliased package under its real name, and links the alias to it.
      const leadsThere = (each: string): boolean => findPackage(each, resolveFrom) === installed.directory;
      return leadsThere(installed.name)
        ? installed.name
        : (dependenciesOf(projectOf(resolveFrom)).find(leadsThere) ?? null);
    });
    return name ?? (this.isExternal(installed) ? installed.name : undefined);
  }

  entryFor(installed: Package, file: string, isModule: boolean): Entry | undefined {
    const name = this.nameOf(installed);
    if (name === undefined) return undefined;
    const from = this.#baseFor(installed);
    const isEsm = this.#settings.format === "esm";
    const loaders: Loader[] =
      !isEsm || !/\.[cm]?js$/.test(file) ? ["require"] : isModule ? ["import"] : ["import", "require"];
    for (const loader of loaders) {
      const specifier = subpathsTo(installed, file)
        .map((subpath) => name + subpath.slice(1))
        .find((each) => resolveOnce(each, from, loader) === file);
      const as = isModule ? "namespace" : isEsm && loader === "require" ? "required" : "exports";
      if (specifier !== undefined) return { package: installed, file, specifier, loader, as };
    }
    return undefined;
  }

  /** The files that the package's bare name leads to. */
  mainFiles(installed: Package): string[] {
    const name = this.nameOf(installed);
    const loaders: Loader[] = name === undefined ? [] : ["import", "require"];
    return loaders.flatMap((loader) => resolveOnce(name!, this.#baseFor(installed), loader) ?? []);
  }

  /** The files that its exports map lists one by one. */
  listedFiles({ directory }: Package): string[] {
    return exportPairs(manifestOf(directory).exports)
      .filter(([, target]) => !target.includes("*"))
      .map(([, target]) => path.join(directory, target));
  }

  /** Whether the specifier loads this same file from the output. */
  resolvesAlike(specifier: string, file: string, loader: Loader): boolean {
    return resolveOnce(specifier, this.#settings.resolveFrom, loader) === file;
  }

  /** The names to follow, each from the folder of the one before, to find the package on the target. */
  chainTo(installed: Package): string[] | undefined {
    const name = this.nameOf(installed);
    return name === undefined
      ? (this.#chains ??= findChains(this.#settings.resolveFrom)).get(installed.directory)
      : [name];
  }

  #isListed({ name, directory }: Package, names: readonly string[]): boolean {
    return names.length > 0 && (names.includes(name) || names.includes(manifestOf(directory).name ?? name));
  }

  // A package that the platform supplies need not resolve from `resolveFrom`.
  #baseFor(installed: Package): string {
    return this.isExternal(installed) && findPackage(installed.name, installed.directory) === installed.directory
      ? installed.directory
      : this.#settings.resolveFrom;
  }
}

function dependenciesOf(directory: string | undefined): string[] {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = directory
    ? manifestOf(directory)
    : {};
  return Object.keys({
    ...dependencies,
    ...optionalDependencies,
    ...peerDependencies,
    ...(directory?.includes("node_modules") ? {} : devDependencies),
  });
}

function findChains(resolveFrom: string): Map<string, string[]> {
  const chains = new Map<string, string[]>([[projectOf(resolveFrom) ?? resolveFrom, []]]);
  for (const [directory, chain] of chains) {
    for (const name of dependenciesOf(directory)) {
      const found = findPackage(name, directory);
      if (found && !chains.has(found)) chains.set(found, [...chain, name]);
    }
  }
  return chains;
}
