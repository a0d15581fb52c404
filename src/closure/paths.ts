// Turns the edges from a node up to the root into a path that people can read.
import { isAbsolute, relative } from "node:path";
import type { PathStep } from "../errors.ts";
import type { Edge, Node } from "./graph.ts";
import { originOf } from "./source/origins.ts";
import { positionAt, type Script } from "./source/script.ts";

export const slot = (label: string): Edge => ({ kind: "slot", label });

const isIdentifierName = (text: string): boolean => /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(text);

export function placeOf(script: Script, offset = 0): string {
  const { lineNumber, columnNumber } = positionAt(script, offset);
  const [location, line] = originOf(script, lineNumber, columnNumber) ?? [
    script.file ?? (script.url || "<eval>"),
    lineNumber,
  ];
  return `${isAbsolute(location) ? relative(".", location) : location}:${line + 1}`;
}

function labelOf(edge: Edge): string {
  if (typeof edge === "object") return edge.kind === "slot" ? edge.label : edge.name;
  if (typeof edge === "number" || /^\d+$/.test(edge)) return `[${edge}]`;
  return isIdentifierName(edge) ? `.${edge}` : `[${JSON.stringify(edge)}]`;
}

const isVariable = (edge: Edge): boolean => typeof edge === "object" && edge.kind === "variable";

function stepOf(parent: Node | undefined, edge: Edge, node?: Node): PathStep {
  const step: PathStep = { kind: parent ? (isVariable(edge) ? "variable" : "property") : "root", name: labelOf(edge) };
  if (node?.shape.kind === "function") step.place = placeOf(node.shape.script, node.shape.site.start);
  else if (typeof edge === "object" && edge.kind === "variable" && edge.offset !== undefined) {
    step.place = placeOf(edge.script, edge.offset);
  }
  return step;
}

export function pathTo(node: Node | undefined): PathStep[] {
  const steps: PathStep[] = [];
  for (; node; node = node.parent) steps.push(stepOf(node.parent, node.edge, node));
  return steps.reverse();
}

/** The path to a value that has no node of its own. */
export const pathThrough = (parent: Node | undefined, edge: Edge): PathStep[] => [
  ...pathTo(parent),
  stepOf(parent, edge),
];

/** Writes paths on one line, such as `handler > pool.clients[0]`. Each costs one concatenation. */
export class PathTexts {
  readonly #known = new Map<Node | undefined, string>([[undefined, ""]]);

  through(parent: Node | undefined, edge: Edge): string {
    const unknown: Node[] = [];
    for (let node = parent; !this.#known.has(node); node = node!.parent) unknown.push(node!);
    for (const node of unknown.reverse()) this.#known.set(node, this.#extend(node.parent, node.edge));
    return this.#extend(parent, edge);
  }

  #extend(parent: Node | undefined, edge: Edge): string {
    return this.#known.get(parent)! + (isVariable(edge) ? " > " : "") + labelOf(edge);
  }
}

/** For each node, its own weight plus that of all the nodes first reached through it. */
export function totalWeights(nodes: readonly Node[], weigh: (node: Node) => number): Float64Array {
  const totals = new Float64Array(nodes.length);
  for (let id = nodes.length - 1; id >= 0; id--) {
    const node = nodes[id]!;
    totals[id]! += weigh(node);
    if (node.parent) totals[node.parent.id]! += totals[id]!;
  }
  return totals;
}

/** The path to the deepest node that accounts for over half of the weight. */
export function heaviestPath(nodes: readonly Node[], weigh: (node: Node) => number): PathStep[] {
  const totals = totalWeights(nodes, weigh);
  return pathTo(nodes.findLast(({ id }) => totals[id]! > totals[0]! / 2));
}
