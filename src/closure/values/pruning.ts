// An object that never escapes needs only the properties that reached code names.
import { ensure } from "../../collections.ts";
import type { Node, Property } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { findDescriptor, isObject } from "../reflect.ts";
import { languageRoute } from "../host/realm.ts";
import type { PropertyUse } from "../source/model.ts";
import { readLock, readProperty } from "./properties.ts";

interface Kept {
  object: object;
  properties: Map<string, Property>;
  done: Set<readonly PropertyUse[]>;
  called: Set<string>;
  written: Set<string>;
}

export class Pruning {
  readonly #nodes: Nodes;
  readonly #ignoresReceiver: (fn: Function) => boolean;
  readonly #kept = new Map<Node, Kept>();

  constructor(nodes: Nodes, ignoresReceiver: (fn: Function) => boolean) {
    this.#nodes = nodes;
    this.#ignoresReceiver = ignoresReceiver;
  }

  /** Reads the wanted properties. False if the object escapes after all, and has to be read whole. */
  read(node: Node, object: object, wanted: ReadonlySet<readonly PropertyUse[]>): boolean {
    const kept = ensure(this.#kept, node, (): Kept => ({
      object,
      properties: new Map(),
      done: new Set(),
      called: new Set(),
      written: new Set(),
    }));
    if (kept.done.size === wanted.size) return true;
    const uses = [...wanted].filter((list) => !kept.done.has(list)).flat();
    for (const list of wanted) kept.done.add(list);
    if (!uses.every((use) => this.#staysInside(kept, use))) return false;
    for (const { key, demand } of uses) {
      if (Object.hasOwn(object, key)) kept.properties.set(key, readProperty(this.#nodes, node, object, key, demand));
    }
    return true;
  }

  /** Gives each object that stayed pruned its properties, in their original order. */
  finish(): void {
    for (const [node, { object, properties }] of this.#kept) {
      if (!this.#nodes.wantedOf(node) || node.shape.kind !== "object") continue;
      const keys = properties.size > 1 ? Object.getOwnPropertyNames(object) : [...properties.keys()];
      node.properties = keys.flatMap((key) => properties.get(key) ?? []);
      if (Reflect.getPrototypeOf(object) === null) node.prototype = null;
      readLock(node, object);
    }
  }

  #staysInside({ object, called, written }: Kept, use: PropertyUse): boolean {
    const { key } = use;
    if (use.called) called.add(key);
    if (use.written) written.add(key);
    // What is stored there later could be a method that uses `this`, and a deleted property uncovers an inherited one.
    if (written.has(key) && (called.has(key) || !inheritsNothing(object, key))) return false;
    const descriptor = key === "stack" ? undefined : Reflect.getOwnPropertyDescriptor(object, key);
    if (!descriptor) return key !== "stack" && inheritsNothing(object, key);
    const receivers: unknown[] =
      "value" in descriptor ? (use.called ? [descriptor.value] : []) : [descriptor.get, descriptor.set];
    if (use.called && descriptor.get) return false;
    return receivers.every((fn) => !isObject(fn) || (typeof fn === "function" && this.#ignoresReceiver(fn)));
  }
}

function inheritsNothing(object: object, key: string): boolean {
  const prototype = Reflect.getPrototypeOf(object);
  return prototype === null || (languageRoute(prototype) !== undefined && !findDescriptor(prototype, key));
}
