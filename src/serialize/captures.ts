// The account of what was copied, for `captures` and `closurepack why`.
import { type Graph, isNode, type Node, type Value } from "../closure/graph.ts";
import { PathTexts, placeOf, totalWeights } from "../closure/paths.ts";
import type { Capture } from "../result.ts";

const sizeOf = (value: Value): number =>
  isNode(value) ? 0 : typeof value === "string" ? value.length + 2 : String(value).length;
const sum = (values: readonly Value[]): number => values.reduce<number>((total, value) => total + sizeOf(value) + 1, 0);

/** About how many characters of output each node accounts for by itself. A site's text counts once. */
export function weigher(): (node: Node) => number {
  const counted = new Set<unknown>();
  return ({ shape, properties }) => {
    if (shape.kind === "function") {
      const { site } = shape;
      if (counted.has(site) || counted.has(site.member?.owner)) return 20;
      counted.add(site);
      return site.end - site.start;
    }
    const own = sum(properties.flatMap(({ key, value }) => [key, value])) + 2;
    if (shape.kind === "buffer") return shape.base64.length;
    if (shape.kind === "array") return own + sum(shape.elements);
    if (shape.kind === "collection") return own + sum(shape.entries.flat());
    return own + (shape.kind === "call" ? sum(shape.args) + 10 : shape.kind === "named" ? 20 : 0);
  };
}

export function listCaptures({ nodes, variables, copiedPackages, additions }: Graph): Capture[] {
  const weigh = weigher();
  const primitives = new Map<Node, number>();
  for (const { from, value } of variables) primitives.set(from, (primitives.get(from) ?? 0) + sizeOf(value));
  const totals = totalWeights(nodes, (node) => weigh(node) + (primitives.get(node) ?? 0));
  const paths = new PathTexts();
  const indexOfEdge = new Map<unknown, number>(variables.map(({ edge }, index) => [edge, index]));
  const holders: (number | undefined)[] = [];
  for (const { id, edge, parent } of nodes) holders[id] = indexOfEdge.get(edge) ?? (parent && holders[parent.id]);
  const sizeThrough = (value: Value, isFirst: boolean): number =>
    isNode(value) ? (isFirst ? totals[value.id]! : 0) : sizeOf(value);
  return [
    ...variables.map(({ from, edge, value, byEval }): Capture => ({
      kind: "variable",
      name: edge.name,
      path: paths.through(from, edge),
      parent: holders[from.id],
      place: edge.offset === undefined ? undefined : placeOf(edge.script, edge.offset),
      reason: byEval ? "a direct eval can reach it" : "a reached function mentions it",
      size: sizeThrough(value, isNode(value) && value.edge === edge),
    })),
    ...copiedPackages.map(({ name, reason, from }): Capture => ({
      kind: "package",
      name,
      path: from ? paths.through(from.parent, from.edge) : "",
      parent: from && holders[from.id],
      reason,
      size: sizeThrough(from, true),
    })),
    ...additions.map(({ label, property: { key, value } }): Capture => {
      const name = typeof key === "string" ? `${label}.${key}` : `${label}[symbol]`;
      return {
        kind: "built-in member",
        name,
        path: name,
        reason: "reached code names it",
        size: sizeThrough(value, true),
      };
    }),
  ];
}
