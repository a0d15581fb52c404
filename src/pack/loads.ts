// The calls of `require` and `import()` that the serialized code makes when it runs.
import path from "node:path";
import { findPackage, isBare, type Loaded, manifestOf, packageNameIn, pathInside, resolveFile } from "../core.ts";
import { matcherOf, UNKNOWN } from "../patterns.ts";
import { filesBelow } from "./disk.ts";
import type { LoadMention } from "./mentions.ts";
import { dependenciesOf, type Project } from "./project.ts";

/** One `require` or `import` by the serialized module. */
export interface Load extends LoadMention {
  /** The folder that it resolves from. */
  from: string;
}

const LOADABLE = /\.(?:[cm]?js|json|node)$/;

/** A module that was loaded already is in the serialized text, and needs no file. */
export function travelsAsValue({ from, specifier, loader, onlyResolves }: Load, loaded: Loaded): boolean {
  const file = onlyResolves || specifier.includes(UNKNOWN) ? undefined : resolveFile(specifier, from, loader);
  return file !== undefined && (loader === "require" ? loaded.isRequired(file) : loaded.isLoaded(file));
}

/** Gives the files that a path with unknown parts may name. */
type Expand = (pattern: string) => string[];

function relativeSpecifiers({ from, specifier }: Load, expand: Expand): string[] {
  const patterns = ["", ".js", ".json", "/index.js"].map((ending) => path.join(from, specifier + ending));
  const find = (pattern: string): string[] => expand(pattern).filter((file) => LOADABLE.test(file));
  const found = patterns.flatMap(find);
  // TypeScript files are looked for only to be refused by name.
  const typed = (): string[] => expand(patterns[0]!.replace(/(?:\.[jt]s)?$/, ".ts"));
  return (found.length > 0 ? found : typed()).map((file) => `./${pathInside(from, file)}`);
}

/** Spells out a computed specifier as far as can be. `strings` are the literals of the serialized module. */
export function spellOut(load: Load, strings: readonly string[], { root }: Project, expand: Expand): Load[] {
  const { from, specifier } = load;
  const as = (specifiers: readonly string[]): Load[] =>
    [...new Set(specifiers)].map((each) => ({ ...load, specifier: each }));
  if (specifier === UNKNOWN) {
    const dependencies = dependenciesOf(root);
    return as(strings.filter((text) => /^\.\.?\/.*[^./]$/.test(text) || dependencies.includes(packageNameIn(text))));
  }
  if (!specifier.includes(UNKNOWN)) return [load];
  if (!isBare(specifier)) return as(specifier.startsWith(".") ? relativeSpecifiers(load, expand) : []);
  const name = packageNameIn(specifier);
  const matcher = matcherOf(specifier);
  if (name.includes(UNKNOWN))
    return specifier.startsWith(UNKNOWN) ? [] : as(dependenciesOf(root).filter((each) => matcher.test(each)));
  const directory = findPackage(name, from);
  if (!directory) return [];
  const files = filesBelow(directory, (file) => path.basename(file) !== "node_modules")
    .filter((file) => LOADABLE.test(file))
    .map((file) => `/${pathInside(directory, file)}`);
  const exported = Object.keys(manifestOf(directory).exports ?? {}).map((subpath) => subpath.slice(1));
  return as([...files, ...exported].map((subpath) => name + subpath).filter((each) => matcher.test(each)));
}
