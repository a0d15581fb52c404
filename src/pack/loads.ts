// The calls of `require` and `import()` that the serialized code makes when it runs.
import path from "node:path";
import { findPackage, isBare, manifestOf, packageNameIn, resolveFile } from "../closure/packages/installed.ts";
import { LoadedModules } from "../closure/packages/loaded.ts";
import { pathInside } from "../closure/packages/target.ts";
import { Session } from "../v8/session.ts";
import { filesBelow } from "./disk.ts";
import { type LoadMention, matcherOf, UNKNOWN } from "./mentions.ts";
import { dependenciesOf, type Project } from "./project.ts";

export interface Load extends LoadMention {
  /** The folder that it resolves from. */
  from: string;
}

/** Lends a view of the modules that this process has loaded. */
export function withLoadedModules<T>(use: (loaded: LoadedModules) => T): T {
  const session = new Session();
  try {
    return use(new LoadedModules(session));
  } finally {
    session.close();
  }
}

/** A module that was loaded already is in the serialized text, and needs no file. */
export function travelsAsValue({ from, specifier, loader, onlyResolves }: Load, loaded: LoadedModules): boolean {
  const file = onlyResolves || specifier.includes(UNKNOWN) ? undefined : resolveFile(specifier, from, loader);
  return file !== undefined && (loader === "require" ? loaded.isRequired(file) : loaded.isLoaded(file));
}

/** Spells out a computed specifier as far as can be. `strings` are the literals of the serialized module. */
export function spellOut(load: Load, strings: readonly string[], { root }: Project): Load[] {
  const { from, specifier } = load;
  const as = (specifiers: readonly string[]): Load[] =>
    [...new Set(specifiers)].map((each) => ({ ...load, specifier: each }));
  if (specifier === UNKNOWN) {
    const dependencies = dependenciesOf(root);
    return as(strings.filter((text) => /^\.\.?\/.*[^./]$/.test(text) || dependencies.includes(packageNameIn(text))));
  }
  // The tracer expands a relative one itself.
  if (!specifier.includes(UNKNOWN) || !isBare(specifier)) return [load];
  const name = packageNameIn(specifier);
  const matcher = matcherOf(specifier);
  if (name.includes(UNKNOWN))
    return specifier.startsWith(UNKNOWN) ? [] : as(dependenciesOf(root).filter((each) => matcher.test(each)));
  const directory = findPackage(name, from);
  if (!directory) return [];
  const files = filesBelow(directory, (file) => path.basename(file) !== "node_modules")
    .filter((file) => /\.(?:[cm]?js|json)$/.test(file))
    .map((file) => `/${pathInside(directory, file)}`);
  const exported = Object.keys(manifestOf(directory).exports ?? {}).map((subpath) => subpath.slice(1));
  return as([...files, ...exported].map((subpath) => name + subpath).filter((each) => matcher.test(each)));
}
