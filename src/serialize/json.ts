// Large plain data is written as a JSON string, which loads several times faster than a literal.
import { isNode, type Node, PLAIN, type Value } from "../closure/graph.ts";

const SMALLEST_WORTH_PARSING = 10_000;

export class JsonTrees {
  /** Roughly the length of each node's JSON, or 0 for one that JSON cannot hold. */
  readonly #sizes: Float64Array;
  readonly #keys = new Map<string, string>();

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
      return value === null || typeof value === "boolean" || (Number.isFinite(value) && !Object.is(value, -0)) ? 4 : Number.NaN;
    };
    let size = 2;
    if (shape.kind === "object") {
      for (const { key, value, flags } of properties) size += typeof key === "string" && flags === PLAIN ? key.length + sizeOf(value) : Number.NaN;
    } else if (shape.kind === "array" && properties.length === 0 && shape.elements.length === shape.length) {
      for (const element of shape.elements) size += sizeOf(element);
    } else return;
    this.#sizes[node.id] = size || 0;
  }

  isWorthParsing = (node: Node): boolean => this.#sizes[node.id]! >= SMALLEST_WORTH_PARSING;

  print(value: Value): string {
    if (!isNode(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
    let text = "";
    if (value.shape.kind === "array") {
      for (const element of value.shape.elements) text += text ? `,${this.print(element)}` : this.print(element);
      return `[${text}]`;
    }
    for (const property of value.properties) {
      let key = this.#keys.get(property.key as string);
      if (key === undefined) this.#keys.set(property.key as string, (key = `${JSON.stringify(property.key)}:`));
      text += (text ? "," : "") + key + this.print(property.value);
    }
    return `{${text}}`;
  }
}
