// Large plain data is written as a JSON string, which loads several times faster than a literal.
import { isNode, type Node, PLAIN, type Value } from "../closure/graph.ts";

const SMALLEST_WORTH_PARSING = 10_000;

export class JsonTrees {
  /** Roughly the length of each node's JSON, or 0 for one that JSON cannot hold. */
  readonly #sizes: Float64Array;

  constructor(count: number) {
    this.#sizes = new Float64Array(count);
  }

  /** Call it on a node after all that it holds. `isInline` says which of those have no other holder. */
  measure(node: Node, isInline: Uint8Array): void {
    const { shape, prototype, properties, extras } = node;
    if (prototype !== undefined || extras) return;
    const sizeOf = (value: Value): number => {
      if (isNode(value)) return (isInline[value.id] && this.#sizes[value.id]) || Number.NaN;
      if (typeof value === "string") return value.length + 2;
      return value === null || typeof value === "boolean" || (Number.isFinite(value) && !Object.is(value, -0))
        ? 4
        : Number.NaN;
    };
    let size = 2;
    if (shape.kind === "object") {
      for (const { key, value, flags } of properties)
        size +=
          typeof key === "string" && flags === PLAIN && key !== "__proto__" ? key.length + sizeOf(value) : Number.NaN;
    } else if (shape.kind === "array" && properties.length === 0 && shape.elements.length === shape.length) {
      for (const element of shape.elements) size += sizeOf(element);
    } else return;
    this.#sizes[node.id] = size || 0;
  }

  isWorthParsing = (node: Node): boolean => this.#sizes[node.id]! >= SMALLEST_WORTH_PARSING;

  print = (node: Node): string => JSON.stringify(toData(node));
}

// Nothing inherited, so that a `toJSON` which the program added to the built-ins has no say.
const BareRecord = function () {} as unknown as new () => Record<string, unknown>;
BareRecord.prototype = Object.create(null);
class BareList extends Array {}
Object.defineProperty(BareList.prototype, "toJSON", { value: undefined });

function toData(value: Value): unknown {
  if (!isNode(value)) return value;
  if (value.shape.kind === "array") {
    const list = new BareList();
    for (const element of value.shape.elements) list.push(toData(element));
    return list;
  }
  const record = new BareRecord();
  for (const property of value.properties) record[property.key as string] = toData(property.value);
  return record;
}
