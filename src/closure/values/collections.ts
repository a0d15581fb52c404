// Maps, sets, their weak forms and their iterators.
import { types } from "node:util";
import { append } from "../../collections.ts";
import type { Session } from "../../v8/session.ts";
import { readSlots } from "../../v8/slots.ts";
import type { CallShape, CollectionShape, Node, Value } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { nameOf, ownValue } from "../reflect.ts";
import type { Builder } from "./builder.ts";
import { readProperties } from "./properties.ts";

const TYPES = { Map, Set, WeakMap, WeakSet };

export function collectionTypeOf(value: object): CollectionShape["type"] | undefined {
  if (types.isMap(value)) return "Map";
  if (types.isSet(value)) return "Set";
  return types.isWeakMap(value) ? "WeakMap" : types.isWeakSet(value) ? "WeakSet" : undefined;
}

/** Each entry is `[key, value]` for a map, and `[member]` for a set. */
export function entriesOf(session: Session, collection: object, type: CollectionShape["type"]): unknown[][] {
  if (type === "Map") return [...Map.prototype.entries.call(collection)];
  if (type === "Set") return Array.from(Set.prototype.values.call(collection), (member) => [member]);
  const { Entries } = readSlots(session, collection, "Entries");
  return Array.from(Entries, ({ key, value }) => (type === "WeakMap" ? [key, value] : [value]));
}

function labelOf(key: unknown): string {
  if (typeof key === "symbol") return key.toString();
  const firstString = ownValue(key, 0);
  return `${typeof key} ${nameOf(key)} ${nameOf(ownValue(key, "constructor"))} ${typeof firstString === "string" ? firstString : ""}`;
}

interface WeakEntry {
  node: Node<CollectionShape>;
  entry: unknown[];
}

export class Collections {
  readonly #nodes: Nodes;
  readonly #builder: Builder;
  readonly #session: Session;
  /** The entries of weak collections whose keys the graph does not hold, by key. */
  readonly #waiting = new Map<unknown, WeakEntry[]>();
  readonly #strong: Node<CollectionShape>[] = [];
  readonly #iterators: Node[] = [];

  constructor(nodes: Nodes, builder: Builder, session: Session) {
    this.#nodes = nodes;
    this.#builder = builder;
    this.#session = session;
  }

  read(untyped: Node, collection: object, type: CollectionShape["type"]): void {
    const node = Object.assign(untyped, { shape: { kind: "collection", type, entries: [] } as CollectionShape });
    const isWeak = type.startsWith("Weak");
    if (!isWeak) this.#strong.push(node);
    for (const entry of entriesOf(this.#session, collection, type)) {
      if (isWeak) append(this.#waiting, entry[0], { node, entry });
      else this.#add(node, entry);
    }
    readProperties(this.#nodes, node, collection, Reflect.ownKeys(collection));
    this.#builder.readPrototype(node, collection, TYPES[type].prototype);
  }

  readIterator(node: Node, iterator: object): void {
    const { Entries, IteratorKind } = readSlots(this.#session, iterator, "Entries", "IteratorKind");
    const isMap = types.isMapIterator(iterator);
    const entries = Array.from(Entries, ({ key, value }, index) =>
      IteratorKind === "entries" ? [key, value] : IteratorKind === "keys" ? [value, 0] : [index, value],
    );
    const rest = isMap ? new Map(entries as [unknown, unknown][]) : new Set(Array.from(Entries, ({ value }) => value));
    const prototype = Reflect.getPrototypeOf(rest.keys());
    this.#builder.follow(node, iterator, {
      callee: "advance",
      args: [rest, Reflect.get(rest, IteratorKind), 0],
      prototype,
    });
    this.#iterators.push(node);
  }

  /** Takes in each weak entry whose key the target can get hold of, and says whether there was one. */
  admitWeakEntries(isNamedOnTarget: (key: unknown) => boolean): boolean {
    const keys = [...this.#waiting.keys()].filter((key) => {
      const node = this.#nodes.nodeOf(key);
      return node ? !this.#nodes.wantedOf(node) : isNamedOnTarget(key);
    });
    // The engine lists weak entries in the order of their hashes, which differs from run to run.
    const ranks = new Map(
      keys.map((key) => [key, this.#nodes.nodeOf(key)?.id.toString().padStart(10, "0") ?? `~${labelOf(key)}`]),
    );
    for (const key of keys.sort((a, b) => (ranks.get(a)! < ranks.get(b)! ? -1 : 1))) {
      for (const { node, entry } of this.#waiting.get(key)!) this.#add(node, entry);
      this.#waiting.delete(key);
    }
    return keys.length > 0;
  }

  finish(): void {
    for (const node of this.#iterators) this.#tieToCollection(node);
  }

  #add(node: Node<CollectionShape>, [key, ...value]: unknown[]): void {
    const { entries } = node.shape;
    const label =
      typeof key === "string" && !this.#nodes.secrets.refusalFor(key) ? JSON.stringify(key) : `<key ${entries.length}>`;
    const entry: Value[] = [this.#nodes.visit(key, node, slot(`<key ${entries.length}>`))];
    if (value.length > 0) entry.push(this.#nodes.visit(value[0], node, slot(`.get(${label})`)));
    entries.push(entry);
  }

  /** An iterator sees later changes to its collection. A marker, added for a moment, shows which one that is. */
  #tieToCollection(node: Node): void {
    const iterator = this.#nodes.liveValue(node) as object;
    const remaining = (): number => readSlots(this.#session, iterator, "Entries").Entries.length;
    const before = remaining();
    const type = types.isMapIterator(iterator) ? "Map" : "Set";
    const { add, set, delete: remove } = TYPES[type].prototype as Map<unknown, unknown> & Set<unknown>;
    for (const source of this.#strong) {
      const collection = this.#nodes.liveValue(source);
      if (source.shape.type !== type || source.shape.entries.length < before) continue;
      Reflect.apply(set ?? add, collection, [node]);
      const isSource = remaining() > before;
      remove.call(collection, node);
      if (!isSource) continue;
      const shape = node.shape as CallShape;
      node.shape = { ...shape, args: [source, shape.args[1], source.shape.entries.length - before], runsCode: true };
      return;
    }
    // With nothing left and no collection to grow, it has ended for good.
    if (before === 0) (node.shape as CallShape).args[2] = 1;
  }
}
