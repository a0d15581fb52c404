import type { Node } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { builtInGet, chainOf } from "../reflect.ts";

/** A URL's `searchParams` is a live view of it, so where the graph has both, the one is read from the other. */
export function tieSearchParams(nodes: Nodes, hostObjects: readonly Node[]): void {
  for (const node of hostObjects) {
    const url = nodes.liveValue(node) as object;
    if (![...chainOf(url)].includes(URL.prototype)) continue;
    const params = nodes.nodeOf(builtInGet(URL.prototype, "searchParams", url));
    if (params?.shape.kind === "call") params.shape = { ...params.shape, callee: "searchParams", args: [node], isNew: false };
  }
}
