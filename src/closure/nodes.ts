// Gives each live value its one node, and queues the nodes that wait to be read.
import { types } from "node:util";
import { ensure } from "../collections.ts";
import { outputTooLarge, Refusal } from "../errors.ts";
import type { Directive, Settings } from "../options.ts";
import {
  type Edge,
  type Helper,
  isNode,
  type Key,
  type Node,
  plainProperty,
  type Primitive,
  type Property,
  type Shape,
  type Value,
} from "./graph.ts";
import { REPLACE_METHOD, type Replacements } from "./hook.ts";
import { heaviestPath, pathThrough, PathTexts, pathTo, slot } from "./paths.ts";
import { findDescriptor, hasIdentity, isObject } from "./reflect.ts";
import { Secrets } from "./secrets.ts";
import { type Demand, type PropertyUse, WHOLE } from "./source/model.ts";

const OBJECT: Shape = { kind: "object" };
const NO_PROPERTIES: Property[] = [];
const PART = slot("");

export class Nodes {
  readonly all: Node[] = [];
  readonly secrets: Secrets;
  /** Gives the node that stands for a string, where the string is a path that moves with the output. */
  relocate?: (text: string, parent: Node | undefined) => Node | undefined;
  hasAskedHook = false;
  readonly #live: unknown[] = [];
  readonly #read: boolean[] = [];
  readonly #byValue = new Map<unknown, Node>();
  /** What is wanted of the objects that have not escaped. Every other node is wanted whole. */
  readonly #partial = new Map<Node, Set<readonly PropertyUse[]>>();
  readonly #queue: Node[] = [];
  #next = 0;
  #count = 0;
  #characters = 0;
  readonly #maxValues: number;
  readonly #maxOutputSize: number;
  readonly #replacements: Replacements;
  readonly #replaceMethods = new Map<object | null, unknown>();
  readonly #rebuilt = new Map<Directive, Node>();
  readonly #paths = new PathTexts();

  constructor(settings: Settings, replacements: Replacements) {
    this.secrets = new Secrets(settings.allowSecrets);
    this.#maxValues = settings.maxValues;
    this.#maxOutputSize = settings.maxOutputSize;
    this.#replacements = replacements;
  }

  /** The graph's value for something that the user's program holds. */
  visit(value: unknown, parent: Node | undefined, edge: Edge, demand: Demand = WHOLE): Value {
    const method = isObject(value) ? this.#replaceMethodOf(value) : undefined;
    return method === undefined && !this.#replacements.hasHook
      ? this.adopt(value, parent, edge, demand)
      : this.#askHook(value, parent, edge, demand, method);
  }

  // Apart from `visit`, because a function that holds a closure allocates on every call.
  #askHook(value: unknown, parent: Node | undefined, edge: Edge, demand: Demand, method: unknown): Value {
    this.hasAskedHook = true;
    try {
      const directive = this.#replacements.decide(value, () => this.#paths.through(parent, edge), method);
      return directive ? this.#obey(directive, parent, edge, demand) : this.adopt(value, parent, edge, demand);
    } catch (error) {
      throw error instanceof Refusal ? error.at(pathThrough(parent, edge)) : error;
    }
  }

  /** Like `visit`, for a value that the hook has no say in. */
  adopt(value: unknown, parent: Node | undefined, edge: Edge = PART, demand: Demand = WHOLE): Value {
    this.count(1, parent);
    if (!hasIdentity(value)) return typeof value === "string" ? this.#text(value, parent, edge) : (value as Primitive);
    let node = this.#byValue.get(value);
    if (!node) {
      node = this.create(OBJECT, parent, edge);
      this.#live[node.id] = value;
      this.#byValue.set(value, node);
      if (demand !== WHOLE) this.#partial.set(node, new Set([demand]));
      this.#queue.push(node);
    } else this.widen(node, demand);
    return node;
  }

  key(key: string | symbol, parent: Node): Key {
    if (typeof key === "symbol") return this.adopt(key, parent) as Node;
    const refusal = this.secrets.refusalFor(key);
    if (refusal) throw refusal.at(pathThrough(parent, slot(".<key>")));
    return key;
  }

  count(values: number, node: Node | undefined): void {
    if ((this.#count += values) <= this.#maxValues) return;
    const hint = "This is the heaviest path. Leave it out with `replace`, or raise `maxValues`.";
    const path = heaviestPath(this.all, (each) => (each === node ? values : 0) + sizeOf(each));
    throw new Refusal(`more than ${this.#maxValues} values`, "limit", hint).at(path);
  }

  checkText(content: string | Buffer): void {
    const refusal = this.secrets.refusalFor(content);
    if (refusal) throw refusal;
  }

  /** Counts characters that are sure to be in the output. */
  weigh(characters: number): void {
    if ((this.#characters += characters) > this.#maxOutputSize) throw outputTooLarge(this.#maxOutputSize);
  }

  widen(node: Node, demand: Demand): void {
    const wanted = this.#partial.get(node);
    if (!wanted || (demand !== WHOLE && wanted.has(demand))) return;
    if (demand === WHOLE) this.#partial.delete(node);
    else wanted.add(demand);
    this.#queue.push(node);
  }

  /** A node that stands for no live value. */
  create<S extends Shape>(shape: S, parent: Node | undefined, edge: Edge = PART): Node<S> {
    const node = {
      id: this.all.length,
      parent,
      edge,
      shape,
      prototype: undefined,
      properties: NO_PROPERTIES,
      extras: undefined,
    };
    this.all.push(node);
    this.#live.push(undefined);
    this.#read.push(false);
    return node;
  }

  list(elements: Value[], parent: Node | undefined): Node {
    return this.create({ kind: "array", elements, length: elements.length }, parent);
  }

  record(entries: [string, Value][], parent: Node | undefined): Node {
    const node = this.create(OBJECT, parent);
    node.properties = entries.map(([key, value]) => plainProperty(key, value));
    return node;
  }

  call(callee: Helper, args: Value[], parent: Node | undefined, edge?: Edge): Node {
    return this.create({ kind: "call", callee, args, isNew: false, runsCode: false }, parent, edge);
  }

  /** A value that `build` makes at load. */
  rebuilt(build: unknown, parent: Node | undefined, edge: Edge): Node {
    const node: Node = this.create(OBJECT, parent, edge);
    const callee = this.adopt(build, node, slot("<rebuild>")) as Node;
    node.shape = { kind: "call", callee, args: [], isNew: false, runsCode: true };
    return node;
  }

  liveValue = (node: Node): unknown => this.#live[node.id];
  nodeOf = (value: unknown): Node | undefined => this.#byValue.get(value);
  /** Undefined for a node that is wanted whole. */
  wantedOf = (node: Node): ReadonlySet<readonly PropertyUse[]> | undefined => this.#partial.get(node);

  /** Notes that a node is being read whole, whatever was wanted of it. */
  keepWhole(node: Node): void {
    this.#partial.delete(node);
  }

  isRead = (node: Node): boolean => this.#read[node.id]!;

  markRead(node: Node): void {
    this.#read[node.id] = true;
  }

  /** Forgets what was read of a node, and queues it again. */
  reread(node: Node): void {
    node.shape = OBJECT;
    this.#read[node.id] = false;
    this.#queue.push(node);
  }

  nextToRead(): Node | undefined {
    return this.#next < this.#queue.length ? this.#queue[this.#next++] : undefined;
  }

  #text(text: string, parent: Node | undefined, edge: Edge): Value {
    const refusal = this.secrets.refusalFor(text);
    if (refusal) throw refusal.at(pathThrough(parent, edge));
    this.weigh(text.length);
    return this.relocate?.(text, parent) ?? text;
  }

  #replaceMethodOf(value: object): unknown {
    if (types.isProxy(value)) return undefined;
    const prototype = Reflect.getPrototypeOf(value);
    let method = this.#replaceMethods.get(prototype);
    if (method === undefined)
      this.#replaceMethods.set(prototype, (method = findDescriptor(prototype, REPLACE_METHOD)?.value ?? null));
    // A subclass's prototype inherits the method too, and is no instance.
    return method === null || Object.hasOwn(value, "constructor") ? undefined : method;
  }

  #obey(directive: Directive, parent: Node | undefined, edge: Edge, demand: Demand): Value {
    const { action, argument } = directive;
    if (action === "rebuild") return ensure(this.#rebuilt, directive, () => this.rebuilt(argument, parent, edge));
    if (action !== "refuse") return this.adopt(argument, parent, edge, demand);
    const hint = typeof argument === "string" ? argument : "Keep it out of the function's reach.";
    throw new Refusal("a value that must never be captured", "forbidden", hint);
  }
}

function sizeOf({ shape, properties }: Node): number {
  const contents = shape.kind === "array" ? shape.elements : shape.kind === "collection" ? shape.entries : [];
  return 1 + properties.length + contents.length;
}

/** Runs `work`, and gives a refusal from it the path to `node`, or to what `edge` leads to from there. */
export function blame<T>(node: Value, work: () => T, edge?: Edge): T {
  try {
    return work();
  } catch (error) {
    const from = isNode(node) ? node : undefined;
    throw error instanceof Refusal ? error.at(edge === undefined ? pathTo(from) : pathThrough(from, edge)) : error;
  }
}
