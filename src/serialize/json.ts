// Large plain data is written as a JSON string, which loads several times faster than a literal. Nothing else refers
// to its parts, so the rest of the plan takes it for one node.
import { isNode, type Node, PLAIN, type Value } from "../closure/graph.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Origins } from "./origins.ts";

const SMALLEST_WORTH_PARSING = 10_000;
const DEEPEST = 48;

/** The nodes that are written as JSON. `entrances` are the values that the output refers to from outside the graph. */
export function findJsonTrees(
  nodes: readonly Node[],
  entrances: readonly Value[],
  origins: Origins,
  dependencies: Dependencies,
): Set<Node> {
  const holders = new Uint32Array(nodes.length);
  const count = (value: Value): void => {
    if (isNode(value)) holders[value.id]!++;
  };
  entrances.forEach(count);
  nodes.forEach((node) => dependencies.forEach(node, count));

  /** Roughly the length of each node's JSON, or 0 for one that JSON cannot hold. */
  const sizes = new Float64Array(nodes.length);
  const depths = new Uint8Array(nodes.length);
  let deepest = 0;
  const sizeOf = (value: Value): number => {
    if (typeof value === "string") return value.length + 2;
    if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0) ? 4 : Number.NaN;
    if (!isNode(value)) return value === null || typeof value === "boolean" ? 4 : Number.NaN;
    deepest = Math.max(deepest, depths[value.id]!);
    return (holders[value.id] === 1 && sizes[value.id]) || Number.NaN;
  };
  const trees = new Set<Node>();
  // A node with one holder was found after it, so it is measured first.
  for (let id = nodes.length - 1; id >= 0; id--) {
    const node = nodes[id]!;
    deepest = 0;
    const size = measure(node, sizeOf);
    if (!size || deepest === DEEPEST || origins.of.has(node)) continue;
    sizes[node.id] = size;
    depths[node.id] = deepest + 1;
    if (size >= SMALLEST_WORTH_PARSING) trees.add(node);
  }
  return trees;
}

function measure({ shape, prototype, properties, extras }: Node, sizeOf: (value: Value) => number): number {
  if (prototype !== undefined || extras) return 0;
  let size = 2;
  if (shape.kind === "object") {
    for (let index = 0; index < properties.length; index++) {
      const { key, value, flags } = properties[index]!;
      if (typeof key !== "string" || flags !== PLAIN || key === "__proto__") return 0;
      size += key.length + sizeOf(value);
    }
  } else if (shape.kind === "array" && properties.length === 0 && shape.elements.length === shape.length) {
    for (let index = 0; index < shape.length; index++) size += sizeOf(shape.elements[index]);
  } else return 0;
  return size;
}

export const printJson = (node: Node): string => JSON.stringify(toData(node));

// A `toJSON` that the program added to the built-ins must have no say.
const BareRecord = function () {} as unknown as new () => Record<string, unknown>;
BareRecord.prototype = Object.create(null);

function toData(value: Value): unknown {
  if (!isNode(value)) return value;
  if (value.shape.kind === "array") {
    const list: unknown[] & { toJSON?: undefined } = value.shape.elements.map(toData);
    list.toJSON = undefined;
    return list;
  }
  const record = new BareRecord();
  const { properties } = value;
  for (let index = 0; index < properties.length; index++)
    record[properties[index]!.key as string] = toData(properties[index]!.value);
  return record;
}
