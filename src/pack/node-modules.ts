// Arranges packages in a tree of node_modules folders with no symlink, so that each name leads where it does here.
import path from "node:path";
import { SerializeError } from "../errors.ts";

/** The real folder that each package name leads to. */
export type Dependencies = ReadonlyMap<string, string>;

/** Where the packages stand in the output. */
export interface Arrangement {
  /** The one place where each package's code stands, by its real folder. */
  homes: Map<string, string>;
  /** The real folder of the package that is found at each place. A place that is not its home forwards there. */
  places: Map<string, string>;
}

/** What an arrangement has to satisfy. */
export interface Demands {
  /** Packages whose home is settled. */
  pinned: ReadonlyMap<string, string>;
  /** What the code in each folder of the output loads, apart from the packages' own. Outer folders come first. */
  importers: [folder: string, Dependencies][];
  /** Every package to place, with its name and what it loads. */
  packages: ReadonlyMap<string, { name: string; dependencies: Dependencies }>;
}

/** Where Node looks for a package from a folder, nearest first. */
function candidates(folder: string, name: string): string[] {
  const here = path.posix.basename(folder) === "node_modules" ? [] : [path.posix.join(folder, "node_modules", name)];
  return folder === "." ? here : [...here, ...candidates(path.posix.dirname(folder), name)];
}

/** Puts each package as high in the tree as it can go. */
export function arrange({ pinned, importers, packages }: Demands): Arrangement {
  const homes = new Map(pinned);
  const places = new Map([...pinned].map(([directory, place]) => [place, directory]));

  function provide(folder: string, dependencies: Dependencies): void {
    for (const [name, directory] of [...dependencies].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const searched = candidates(folder, name);
      const found = searched.find((each) => places.has(each));
      if (found !== undefined && places.get(found) === directory) continue;
      const place = found === undefined ? searched.at(-1)! : searched[0]!;
      if (place === found) {
        const problem = `two versions of ${name} would be packed as ${place}`;
        throw new SerializeError("output", problem, "Set `resolveFrom` to the folder of the project's package.json.");
      }
      places.set(place, directory);
      if (!homes.has(directory)) homes.set(directory, place);
    }
  }

  for (const [folder, dependencies] of importers) provide(folder, dependencies);
  // A package is served before those nested in it, so nothing that it nests can hide what they have found.
  const served = new Set<string>();
  const serveAll = (): void => {
    for (const [directory, home] of homes) {
      if (!served.has(directory)) provide(home, packages.get(directory)?.dependencies ?? new Map());
      served.add(directory);
    }
  };
  serveAll();
  // What is left is reached by path, from a package beside it.
  for (const [directory, { name }] of packages) {
    if (!homes.has(directory)) provide(".", new Map([[name, directory]]));
    serveAll();
  }
  return { homes, places };
}
