// Maps, sets and their weak forms.
import { types } from "node:util";
import { append } from "../../collections.ts";
import { hiddenEntriesOf } from "../../v8/hidden.ts";
import type { Session } from "../../v8/session.ts";
import type { CollectionShape, Node, Value } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { nameOf, ownValue } from "../reflect.ts";
import type { Builder } from "./builder.ts";
import { Iterators } from "./iterators.ts";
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
  return hiddenEntriesOf(session, collection).entries;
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
  /** The keys that have been added to `#waiting` since the last search, and how many nodes there were then. */
  readonly #newKeys = new Set<unknown>();
  #nodesSearched = 0;
  readonly #strong: Node<CollectionShape>[] = [];
  readonly #iterators: Iterators;

  constructor(nodes: Nodes, builder: Builder, session: Session) {
    this.#nodes = nodes;
    this.#builder = builder;
    this.#session = session;
    this.#iterators = new Iterators(nodes, builder, session, this.#strong);
  }

  read(untyped: Node, collection: object, type: CollectionShape["type"]): void {
    const node = Object.assign(untyped, { shape: { kind: "collection", type, entries: [] } as CollectionShape });
    const isWeak = type.startsWith("Weak");
    if (!isWeak) this.#strong.push(node);
    for (const entry of entriesOf(this.#session, collection, type)) {
      if (isWeak) {
        append(this.#waiting, entry[0], { node, entry });
        this.#newKeys.add(entry[0]);
      } else this.#add(node, entry);
    }
    readProperties(this.#nodes, node, collection, Reflect.ownKeys(collection));
    this.#builder.readPrototype(node, collection, TYPES[type].prototype);
  }

  readIterator(node: Node, iterator: object): void {
    this.#iterators.read(node, iterator);
  }

  /** Takes in each weak entry whose key the target can get hold of, after any iterator, and says whether there was one. */
  admitWeakEntries(isNamedOnTarget: (key: unknown) => boolean): boolean {
    if (this.#iterators.admit()) return true;
    if (this.#waiting.size === 0) return false;
    const isHeld = (key: unknown): boolean => {
      const node = this.#nodes.nodeOf(key);
      return node ? !this.#nodes.wantedOf(node) : isNamedOnTarget(key);
    };
    // Each entry of a chain brings the next one's key, so what is new is searched first.
    const recent = this.#takeRecentKeys().filter(isHeld);
    const keys = recent.length > 0 ? recent : [...this.#waiting.keys()].filter(isHeld);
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
    this.#iterators.finish();
  }

  #takeRecentKeys(): unknown[] {
    const { all, liveValue } = this.#nodes;
    for (; this.#nodesSearched < all.length; this.#nodesSearched++) {
      const value = liveValue(all[this.#nodesSearched]!);
      if (this.#waiting.has(value)) this.#newKeys.add(value);
    }
    const keys = [...this.#newKeys];
    this.#newKeys.clear();
    return keys;
  }

  #add(node: Node<CollectionShape>, [key, ...value]: unknown[]): void {
    const { entries } = node.shape;
    const label =
      typeof key === "string" && !this.#nodes.secrets.refusalFor(key) ? JSON.stringify(key) : `<key ${entries.length}>`;
    const entry: Value[] = [this.#nodes.visit(key, node, slot(`<key ${entries.length}>`))];
    if (value.length > 0) entry.push(this.#nodes.visit(value[0], node, slot(`.get(${label})`)));
    entries.push(entry);
  }
}
