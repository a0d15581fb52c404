// Packages on disk, and how specifiers resolve to their files.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ensure } from "../../collections.ts";
import { SerializeError } from "../../errors.ts";
import { loadResolveExports } from "../../libraries.ts";

export interface Manifest {
  name?: string;
  version?: string;
  exports?: unknown;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface Package {
  /** The name of its folder, which is not always the one in its manifest. */
  name: string;
  directory: string;
}

const IN_PACKAGE = /^(.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/.@][^\\/]*))(?:[\\/]|$)/s;
const packages = new Map<string, Package>();
const owners = new Map<string, Package | null>();
const manifests = new Map<string, Manifest>();

/** Undefined for the program's own files. A workspace's real path has no node_modules in it, so it counts as those. */
export function packageOf(file: string | undefined): Package | undefined {
  if (!file?.includes("node_modules")) return undefined;
  const owner = ensure(owners, file, () => {
    const [, directory, name] = IN_PACKAGE.exec(file) ?? [];
    return directory === undefined
      ? null
      : ensure(packages, directory, () => ({ name: name!.replace("\\", "/"), directory }));
  });
  return owner ?? undefined;
}

export const manifestOf = (directory: string): Manifest =>
  ensure(manifests, directory, () => readManifest(path.join(directory, "package.json")));

function readManifest(file: string): Manifest {
  if (!existsSync(file)) return {};
  try {
    return (JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) as Manifest | null) ?? {};
  } catch (cause) {
    const problem = `cannot read ${file}: ${(cause as Error).message}`;
    throw new SerializeError("unresolved-module", problem, "Make it valid JSON.", [], { cause });
  }
}

function* upwardsFrom(directory: string): Generator<string> {
  for (let last = ""; directory !== last; last = directory, directory = path.dirname(directory)) yield directory;
}

/** The folder of the nearest package.json. */
export const projectOf = (directory: string): string | undefined =>
  [...upwardsFrom(directory)].find((each) => existsSync(path.join(each, "package.json")));

/** The real folder that a package's name leads to from `directory`. */
export function findPackage(name: string, directory: string): string | undefined {
  for (const each of upwardsFrom(directory)) {
    const candidate = path.join(each, "node_modules", name);
    if (existsSync(candidate)) return realpathSync.native(candidate);
  }
  return undefined;
}

export const isBare = (specifier: string): boolean =>
  !/^(?:[./#\\]|[a-z][\w+.-]*:)/i.test(specifier) && !isBuiltin(specifier);
export const packageNameIn = (specifier: string): string => /^(?:@[^/]*\/)?[^/]*/.exec(specifier)![0];

export type Loader = "import" | "require";

/** The real file that a specifier loads from `directory`, or undefined. */
export function resolveFile(specifier: string, directory: string, loader: Loader): string | undefined {
  try {
    const file = loader === "import" ? resolveImport(specifier, directory) : requireFrom(directory).resolve(specifier);
    return realpathSync.native(file);
  } catch {
    return undefined;
  }
}

export const requireFrom = (directory: string): NodeJS.Require => createRequire(path.join(directory, "index.js"));

// `import.meta.resolve` takes no other parent without a flag.
function resolveImport(specifier: string, directory: string): string {
  const inManifest = (root: string, entry: string): string => {
    const [target] = loadResolveExports().resolve(manifestOf(root), entry, { conditions: ["module-sync"] })!;
    return resolveImport(target!, root);
  };
  if (specifier.startsWith("#")) return inManifest(projectOf(directory)!, specifier);
  if (!isBare(specifier)) return fileURLToPath(new URL(specifier, pathToFileURL(directory + path.sep)));
  const name = packageNameIn(specifier);
  const root = findPackage(name, directory)!;
  const subpath = `.${specifier.slice(name.length)}`;
  if (manifestOf(root).exports) return inManifest(root, subpath);
  return subpath === "." ? requireFrom(directory).resolve(specifier) : path.join(root, subpath);
}
