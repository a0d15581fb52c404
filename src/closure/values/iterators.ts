// The iterators of maps and sets. One sees later changes to its collection, and nothing says which collection that is.
import { types } from "node:util";
import { hiddenEntriesOf } from "../../v8/hidden.ts";
import type { Session } from "../../v8/session.ts";
import { type CallShape, type CollectionShape, isNode, type Node } from "../graph.ts";
import { blame, type Nodes } from "../nodes.ts";
import type { Builder } from "./builder.ts";

const MOST_KEYS = 20_000;

type Source = Node<CollectionShape>;

/** What an iterator has yet to give. */
interface Rest {
  entries: unknown[][];
  method: "keys" | "values" | "entries";
  /** Its collection, if the graph holds that. */
  source: Source | undefined;
}

export class Iterators {
  readonly #nodes: Nodes;
  readonly #builder: Builder;
  readonly #session: Session;
  readonly #collections: readonly Source[];
  readonly #unread = new Map<Node, object>();
  readonly #untied = new Map<Node, object>();

  constructor(nodes: Nodes, builder: Builder, session: Session, collections: readonly Source[]) {
    this.#nodes = nodes;
    this.#builder = builder;
    this.#session = session;
    this.#collections = collections;
  }

  /** A look would end an iterator that has caught up with its collection, so it waits until the collections are known. */
  read(node: Node, iterator: object): void {
    this.#unread.set(node, iterator);
  }

  /** Reads the iterators that wait, and says whether there was one. */
  admit(): boolean {
    if (this.#unread.size === 0) return false;
    for (const [node, rest] of this.#restsOf(this.#unread)) {
      const iterator = this.#unread.get(node)!;
      const { entries, method, source } = rest;
      const left = types.isMapIterator(iterator)
        ? new Map(entries.map(([first, second], index) => (method === "entries" ? [first, second] : [index, first])))
        : new Set(entries.map(([member]) => member));
      // With nothing left and no collection to grow, it has ended for good.
      const args = [source ? undefined : left, Reflect.get(left, method), Number(entries.length === 0)];
      const prototype = Reflect.getPrototypeOf(left.keys());
      blame(node, () => this.#builder.follow(node, iterator, { callee: "advance", args, prototype }));
      if (source) this.#tie(node, iterator, rest);
      else this.#untied.set(node, iterator);
    }
    this.#unread.clear();
    return true;
  }

  /** An iterator's own entries may have led to its collection. */
  finish(): void {
    if (this.#untied.size === 0) return;
    for (const [node, rest] of this.#restsOf(this.#untied))
      if (rest.source) this.#tie(node, this.#untied.get(node)!, rest);
  }

  #tie(node: Node, iterator: object, { entries, method, source }: Rest): void {
    const shape = node.shape as CallShape;
    const { prototype } = types.isMapIterator(iterator) ? Map : Set;
    const makeIterator = method === "keys" ? this.#builder.nameBuiltIn(prototype[method], node) : shape.args[1];
    const all = source!.shape.entries;
    const count = all.length - entries.length;
    // A collection that leads back to its iterator is still empty when that is made.
    const mayLeadBack = count <= MOST_KEYS && all.some((entry) => entry.some(isNode));
    const passed = mayLeadBack ? all.slice(0, count).map(([key]) => key) : [];
    node.shape = { ...shape, args: [source, makeIterator, count, ...passed], runsCode: !mayLeadBack };
  }

  /** Adds a marker to every collection for a moment. An iterator shows its own collection's last. */
  #restsOf(iterators: ReadonlyMap<Node, object>): [Node, Rest][] {
    const sources = new Map<unknown, Source>();
    const marked = this.#collections.map((source) => {
      const collection = this.#nodes.liveValue(source);
      const {
        add,
        set,
        delete: remove,
      } = (source.shape.type === "Map" ? Map : Set).prototype as Map<unknown, unknown> & Set<unknown>;
      const [key, value] = [{ isKey: set !== undefined }, { isKey: false }];
      sources.set(key, source).set(value, source);
      Reflect.apply(set ?? add, collection, [key, value]);
      return () => remove.call(collection, key);
    });
    try {
      return Array.from(iterators, ([node, iterator]) => {
        const { entries, arePairs } = hiddenEntriesOf(this.#session, iterator);
        const source = sources.get(entries.at(-1)?.[0]);
        const givesKeys = source && (entries.pop()![0] as { isKey: boolean }).isKey;
        return [node, { entries, method: arePairs ? "entries" : givesKeys ? "keys" : "values", source }];
      });
    } finally {
      for (const unmark of marked) unmark();
    }
  }
}
