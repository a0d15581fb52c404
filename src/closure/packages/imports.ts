import { ensure } from "../../collections.ts";
import type { Import } from "../../result.ts";
import type { Node } from "../graph.ts";
import { isBare, manifestOf, type Package, packageNameIn, packageOf } from "./installed.ts";

type Entry = Import["entries"][number];

/** What the target must have: Node's modules, the imported packages, and copied ones that still read their files. */
export function listImports(
  nodes: readonly Node[],
  entries: readonly Entry[],
  needed: Iterable<Package>,
  format: "esm" | "cjs",
): Import[] {
  const imports = new Map<string, Import>();
  const importOf = (name: string, directory?: string): Import =>
    ensure(imports, directory ?? name, () =>
      directory ? { name, version: manifestOf(directory).version, directory, entries: [] } : { name, entries: [] },
    );
  const add = ({ specifier, file, loader }: Entry): void => {
    const name = isBare(specifier) ? packageNameIn(specifier) : specifier.replace(/^(?:node:)?/, "node:");
    const listed = importOf(name, packageOf(file)?.directory).entries;
    if (!listed.some((each) => each.specifier === specifier && each.loader === loader))
      listed.push(file ? { specifier, file, loader } : { specifier, loader });
  };
  entries.forEach(add);
  for (const { shape } of nodes.filter((node) => node.shape.kind === "named")) {
    const specifier = shape.kind === "named" && shape.root.kind === "module" ? shape.root.specifier : "";
    if (specifier.startsWith("node:")) add({ specifier, loader: format === "esm" ? "import" : "require" });
  }
  for (const { name, directory } of needed) importOf(name, directory);
  return [...imports.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
