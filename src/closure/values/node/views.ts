// Some objects are a live part of another, as `searchParams` is of its URL.
import type { Node } from "../../graph.ts";
import type { Nodes } from "../../nodes.ts";
import { nameOf } from "../../reflect.ts";

const VIEWS = new Map([
  ["URL", ["searchParams"]],
  ["MIMEType", ["params"]],
  ["AbortController", ["signal"]],
  ["Request", ["body", "headers", "signal"]],
  ["Response", ["body", "headers"]],
]);

/** Where the graph has both an object and a view of it, the view is read from the object. */
export function tieViews(nodes: Nodes, hostObjects: readonly Node[]): void {
  for (const node of hostObjects) {
    if (node.shape.kind !== "call") continue;
    const { callee, args } = node.shape;
    const typeNode = (callee === "abortedController" ? args[0] : callee) as Node | string;
    const type = typeof typeNode === "string" ? undefined : (nodes.liveValue(typeNode) as Function);
    for (const key of VIEWS.get(nameOf(type).replace(/^_/, "")) ?? []) {
      const view = nodes.nodeOf(Reflect.get(type!.prototype as object, key, nodes.liveValue(node)));
      // A view that is only compared has been pruned to an empty object.
      if (view?.shape.kind === "call" || view?.shape.kind === "object")
        view.shape = { kind: "call", callee: "inherited", args: [typeNode, key, node], isNew: false, runsCode: false };
    }
  }
}
