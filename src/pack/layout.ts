// Gives every needed file its place in the output.
import path from "node:path";
import { ensure } from "../collections.ts";
import { findPackage, type Package, packageOf, pathInside } from "../core.ts";
import { isInstalled, isWithin, NODE_MODULES, statOf } from "./disk.ts";
import { realPathOf } from "../real-path.ts";
import { arrange, type Dependencies } from "./node-modules.ts";
import type { Placement } from "./placement.ts";
import { dependenciesOf } from "./project.ts";
import type { Edge } from "./resolver.ts";
import { isFromLoad, type Trace } from "./trace.ts";

/** One file at one place in the output. */
export interface Slot {
  /** The file on this machine. */
  file: string;
  /** Its path in the output. */
  place: string;
  /** Where the same module stands for real, when this place is a second way to it. */
  home?: string;
}

/** What the serialized module itself asks for. */
export interface Wanted {
  /** The packages that the module imports. */
  imported: Dependencies;
  /** Files, by the paths that the code knows them under, which may lead through symlinks. */
  files: readonly string[];
  /** The folder that the module's own imports were traced from. */
  resolveFrom: string;
}

/** Like `packageOf`, but it also takes a generated package with a hidden name, such as `.prisma`. */
function installedOwnerOf(file: string): Package | undefined {
  const holder = file.slice(0, file.lastIndexOf(NODE_MODULES) + NODE_MODULES.length);
  const [name, ...inside] = file.slice(holder.length).split(path.sep);
  return isInstalled(file) && name!.startsWith(".") && inside.length > 0
    ? { name: name!, directory: holder + name }
    : packageOf(file);
}

/** Finds the package that a file is shipped with: an installed one, or a workspace's that is loaded by name. */
function ownerFinder(edges: readonly Edge[]): (file: string) => Package | undefined {
  const linked = new Map(
    edges.flatMap(({ via }) => (via && !isInstalled(via.directory) ? [[via.directory, via]] : [])),
  );
  const innermostFirst = [...linked.values()].sort((a, b) => b.directory.length - a.directory.length);
  return (file) => installedOwnerOf(file) ?? innermostFirst.find((each) => isWithin(each.directory, file));
}

/** The files that a symlink within the program or a package makes appear, as pairs of path and real path. */
function throughLinks({ links, files }: Trace): [string, string][] {
  return links
    .filter((link) => path.basename(link) !== "node_modules" && installedOwnerOf(link + path.sep)?.directory !== link)
    .flatMap((link) => {
      const target = realPathOf(link);
      return files
        .filter((file) => isWithin(target, file))
        .map((file): [string, string] => [link + file.slice(target.length), file]);
    });
}

/** Gives each wanted and traced file its places. */
export function layOut(wanted: Wanted, traced: Trace, placement: Placement): Slot[] {
  const ownerOf = ownerFinder(traced.edges);
  const known = new Map([
    ...traced.files.map((file): [string, string] => [file, file]),
    ...throughLinks(traced),
    ...wanted.files.map((file): [string, string] => [isInstalled(file) ? realPathOf(file) : file, realPathOf(file)]),
  ]);

  const packages = new Map<string, { name: string; dependencies: Map<string, string>; files: Set<string> }>();
  const entryOf = ({ name, directory }: Package) =>
    ensure(packages, directory, () => ({ name, dependencies: new Map(), files: new Set<string>() }));
  const mirrored = new Set(wanted.files.filter((file) => !isInstalled(file)));
  for (const file of [...known.keys()].sort()) {
    const owner = ownerOf(file);
    if (owner) entryOf(owner).files.add(file);
    else mirrored.add(file);
  }
  // A workspace's package may also be reached by path, and then it stands in the mirror too.
  const byPath = traced.edges
    .filter((edge) => !edge.via && (isFromLoad(edge) || !ownerOf(edge.from)))
    .map(({ to }) => to);
  for (const file of [...mirrored, ...byPath]) {
    const owner = isInstalled(file) ? undefined : ownerOf(file);
    for (const each of (owner && packages.get(owner.directory)?.files) ?? []) mirrored.add(each);
  }

  const importers = new Map<string, Map<string, string>>([[".", new Map(wanted.imported)]]);
  for (const edge of traced.edges) {
    const { from, via } = edge;
    if (!via) continue;
    const folder = path.dirname(from);
    if (isFromLoad(edge) && folder === wanted.resolveFrom && wanted.imported.get(via.name) === via.directory) continue;
    const owner = ownerOf(from);
    if (owner) entryOf(owner).dependencies.set(via.name, via.directory);
    if (isInstalled(from) || !(isFromLoad(edge) || mirrored.has(from))) continue;
    ensure(importers, placement.mirrored(folder), () => new Map()).set(via.name, via.directory);
  }
  for (const [directory, { dependencies, files }] of packages) {
    const manifest = path.join(directory, "package.json");
    if (statOf(manifest)) files.add(manifest);
    // A platform's binary is often found by a computed name, which leaves no edge.
    for (const name of dependenciesOf(directory)) {
      const found = findPackage(name, directory);
      if (found && packages.has(found)) dependencies.set(name, found);
    }
  }

  const outerFirst = [...importers].sort(([a], [b]) => (a === "." || (b !== "." && a < b) ? -1 : 1));
  const { homes, places } = arrange({ pinned: placement.pinned, importers: outerFirst, packages });
  const slots: Slot[] = [...mirrored].map((file) => ({
    file: known.get(file) ?? file,
    place: placement.mirrored(file),
  }));
  for (const [place, directory] of places) {
    for (const file of packages.get(directory)?.files ?? []) {
      const at = (folder: string): string => `${folder}/${pathInside(directory, file)}`;
      const home = homes.get(directory)!;
      slots.push({ file: known.get(file) ?? file, place: at(place), home: home === place ? undefined : at(home) });
    }
  }
  return slots;
}
