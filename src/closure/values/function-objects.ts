// A function's own properties. Most functions have only those that their text gives, and need no nodes for them.
import { types } from "node:util";
import { privateKeysOf } from "../../v8/natives.ts";
import { CONFIGURABLE, type FunctionShape, type Node, WRITABLE } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { isObject } from "../reflect.ts";
import { lengthOf } from "../source/parameters.ts";
import type { Site } from "../source/model.ts";
import type { Builder } from "./builder.ts";
import { flagsOf, readProperties } from "./properties.ts";

const PROTOTYPES = [function () {}, async function () {}, function* () {}, async function* () {}].map((sample) =>
  Reflect.getPrototypeOf(sample)!,
);

export class FunctionObjects {
  readonly #nodes: Nodes;
  readonly #builder: Builder;
  /** The untouched prototypes of plain functions, which the graph does not hold so far. */
  readonly #prototypes = new Map<unknown, Node<FunctionShape>>();

  constructor(nodes: Nodes, builder: Builder) {
    this.#nodes = nodes;
    this.#builder = builder;
  }

  read(node: Node<FunctionShape>, fn: Function): void {
    const { site } = node.shape;
    const keys = ownKeysOf(fn, site);
    const hasPrototype = site.kind === "function" && !site.isAsync;
    const isPlain =
      !site.classParts &&
      !site.isGenerator &&
      keys.length === (hasPrototype ? 3 : 2) &&
      keys[0] === "length" &&
      keys[1] === "name" &&
      Reflect.isExtensible(fn);
    const name =
      isPlain && dataWith(fn, "length", CONFIGURABLE) === lengthOf(site)
        ? dataWith(fn, "name", CONFIGURABLE)
        : undefined;
    const prototype = hasPrototype ? dataWith(fn, "prototype", WRITABLE) : undefined;
    if (
      typeof name === "string" &&
      !this.#nodes.secrets.refusalFor(name) &&
      (!hasPrototype || isUntouched(prototype, fn))
    ) {
      node.shape.plainName = name;
      if (hasPrototype) this.#prototypes.set(prototype, node);
    } else readProperties(this.#nodes, node, fn, keys);
    this.#builder.readPrototype(node, fn, PROTOTYPES[Number(site.isAsync) + 2 * Number(site.isGenerator)]!);
  }

  isPrototype = (value: unknown): boolean => this.#prototypes.has(value);

  /** Spells out each function whose prototype has been reached in another way, and says whether there was one. */
  readReachedPrototypes(): boolean {
    const before = this.#prototypes.size;
    for (const [prototype, node] of this.#prototypes) {
      if (!this.#nodes.nodeOf(prototype)) continue;
      const fn = this.#nodes.liveValue(node) as Function;
      this.#prototypes.delete(prototype);
      node.shape.plainName = undefined;
      readProperties(this.#nodes, node, fn, ownKeysOf(fn, node.shape.site));
    }
    return this.#prototypes.size < before;
  }
}

// A sloppy function's `caller` and `arguments` come from the call stack.
function ownKeysOf(fn: Function, { kind, inner, isAsync, isGenerator }: Site): (string | symbol)[] {
  const keys = Reflect.ownKeys(fn);
  return kind === "function" && !inner.strict && !isAsync && !isGenerator
    ? keys.filter((key) => key !== "caller" && key !== "arguments")
    : keys;
}

function dataWith(object: object, key: string, flags: number): unknown {
  const descriptor = Reflect.getOwnPropertyDescriptor(object, key);
  return descriptor && flagsOf(descriptor) === flags ? descriptor.value : undefined;
}

function isUntouched(prototype: unknown, fn: Function): boolean {
  if (
    !isObject(prototype) ||
    types.isProxy(prototype) ||
    Reflect.getPrototypeOf(prototype) !== Object.prototype ||
    !Reflect.isExtensible(prototype)
  )
    return false;
  return (
    Reflect.ownKeys(prototype).length === 1 &&
    dataWith(prototype, "constructor", WRITABLE | CONFIGURABLE) === fn &&
    privateKeysOf(prototype).length === 0
  );
}
