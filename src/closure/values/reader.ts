// Reads one value that has to be copied, whatever its type. Functions with source go to `Closures`.
import { types } from "node:util";
import { Refusal } from "../../errors.ts";
import { proxyParts } from "../../v8/hidden.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import type { Node } from "../graph.ts";
import type { Host } from "../host/host.ts";
import type { Nodes } from "../nodes.ts";
import { packageOf } from "../packages/installed.ts";
import { nameOf, ownValue } from "../reflect.ts";
import { wellKnownName } from "../routes.ts";
import { Binary } from "./binary.ts";
import type { Builder } from "./builder.ts";
import { Collections, collectionTypeOf } from "./collections.ts";
import { disguisedType } from "./disguised.ts";
import { generator } from "./generators.ts";
import { hostObject } from "./host-objects.ts";
import { BRANDED_TYPES, proxy } from "./language-types.ts";
import { isOrdinaryArray, Layouts } from "./layouts.ts";
import { Namespaces } from "./namespaces.ts";
import { hostFunction } from "./node/functions.ts";
import { tieViews } from "./node/views.ts";
import { readPromise } from "./promises.ts";
import { readArray, readElements, readLike, readProperties } from "./properties.ts";
import { Pruning } from "./pruning.ts";

type Read = (node: Node, value: never) => void;
// These put a proxy in front of each CommonJS import. It only forwards, and its text changes with their version.
const MODULE_PROXY_MAKERS = new Set<string | undefined>(["vite-node", "vitest"]);

export class ValueReader {
  readonly collections: Collections;
  readonly namespaces: Namespaces;
  readonly pendingPromises: Node[] = [];
  readonly #nodes: Nodes;
  readonly #host: Host;
  readonly #builder: Builder;
  readonly #session: Session;
  readonly #binary: Binary;
  readonly #pruning: Pruning;
  readonly #hostObjects: Node[] = [];
  readonly #layouts = new Layouts();

  constructor(
    nodes: Nodes,
    host: Host,
    builder: Builder,
    session: Session,
    ignoresReceiver: (fn: Function) => boolean,
  ) {
    this.#nodes = nodes;
    this.#host = host;
    this.#builder = builder;
    this.#session = session;
    this.#binary = new Binary(nodes, builder, session);
    this.#pruning = new Pruning(nodes, ignoresReceiver);
    this.collections = new Collections(nodes, builder, session);
    this.namespaces = new Namespaces(nodes, ignoresReceiver);
  }

  readSymbol(node: Node, symbol: symbol): void {
    const name = wellKnownName(symbol);
    node.shape = name
      ? { kind: "named", root: { kind: "global", code: `Symbol.${name}` }, path: [] }
      : { kind: "symbol", description: symbol.description, isRegistered: Symbol.keyFor(symbol) !== undefined };
    this.#nodes.checkText(symbol.description ?? "");
  }

  readProxy(node: Node, value: object): void {
    this.#builder.shape(node, proxy(value, this.#session));
  }

  /** Reads the wanted exports through a test runner's proxy for a module, and says whether that is what it is. */
  readRunnersModule(node: Node, value: object): boolean {
    const wanted = this.#nodes.wantedOf(node);
    const trap = wanted && ownValue(proxyParts(this.#session, value)[1], "get");
    const maker = typeof trap === "function" ? packageOf(scriptOf(this.#session, trap)?.file) : undefined;
    if (MODULE_PROXY_MAKERS.has(maker?.name) && this.namespaces.readPart(node, value, wanted!)) return true;
    this.#nodes.keepWhole(node);
    return false;
  }

  /** Reads a function that has no source in the program. */
  readHostFunction(node: Node, fn: Function): void {
    const recipe = hostFunction(fn, this.#session);
    if (!recipe) throw new Refusal(`the native function ${nameOf(fn) || "(anonymous)"}`);
    this.#builder.follow(node, fn, recipe);
  }

  /** Reads an object whose hidden class is known to hold nothing but plain data, and says whether it was one. */
  readFamiliar(node: Node, object: object): boolean {
    const nodes = this.#nodes;
    // A hook may change the objects that stand for hidden classes. A listener table looks like any other object.
    if (nodes.hasAskedHook || node.edge === "_events") return false;
    if (Array.isArray(object))
      return isOrdinaryArray(object) && readElements(nodes, node, object, Object.hasOwn) === object.length;
    const model = !nodes.wantedOf(node) && this.#layouts.find(object)?.model;
    return !!model && readLike(nodes, node, object, model);
  }

  /** Says whether the object was read whole, rather than pruned. */
  readObject(node: Node, object: object): boolean {
    const wanted = this.#nodes.wantedOf(node);
    const readBranded = this.#brandedReader(object);
    if (wanted && types.isModuleNamespaceObject(object) && this.namespaces.readPart(node, object, wanted)) return false;
    if (wanted && !readBranded && this.#pruning.read(node, object, wanted)) return false;
    this.#nodes.keepWhole(node);
    if (readBranded) readBranded(node, object as never);
    else this.#readUnbranded(node, object);
    return true;
  }

  finish(): void {
    this.#pruning.finish();
    this.#binary.finish();
    this.collections.finish();
    this.namespaces.finish();
    tieViews(this.#nodes, this.#hostObjects);
  }

  #readUnbranded(node: Node, object: object): void {
    const holder = node.edge === "_events" && this.#nodes.liveValue(node.parent!);
    const classes = this.#host.classesOf(object);
    const recipe = hostObject(object, classes, this.#session, holder);
    if (recipe) {
      this.#hostObjects.push(node);
      return this.#builder.follow(node, object, recipe);
    }
    readProperties(this.#nodes, node, object, Reflect.ownKeys(object));
    this.#builder.readPrototype(node, object, Object.prototype);
    if (classes.length === 1 && classes[0]!.isLanguage) this.#layouts.learn(object, node);
  }

  readonly #readArray: Read = (node, array: unknown[]) => {
    readArray(this.#nodes, node, array);
    this.#builder.readPrototype(node, array, Array.prototype);
  };

  readonly #readPromise: Read = (node, promise: object) => {
    if (!readPromise(this.#nodes, this.#builder, this.#session, node, promise)) this.pendingPromises.push(node);
  };

  #brandedReader(object: object): Read | undefined {
    if (Array.isArray(object)) return this.#readArray;
    if (this.#layouts.find(object)) return undefined;
    const read = this.#findReader(object);
    if (!read) this.#layouts.add(object);
    return read;
  }

  #findReader(object: object): Read | undefined {
    const type = collectionTypeOf(object);
    if (type) return (node) => this.collections.read(node, object, type);
    if (types.isMapIterator(object) || types.isSetIterator(object))
      return (node) => this.collections.readIterator(node, object);
    if (ArrayBuffer.isView(object)) return (node) => this.#binary.readView(node, object);
    if (types.isAnyArrayBuffer(object)) return (node) => this.#binary.readBuffer(node, object);
    if (types.isNativeError(object) && this.#host.classesOf(object)[0]?.name === "DOMException") return undefined;
    if (types.isPromise(object)) return this.#readPromise;
    if (types.isModuleNamespaceObject(object)) return (node) => this.namespaces.readWhole(node, object);
    const cook = types.isGeneratorObject(object)
      ? generator
      : (BRANDED_TYPES.find(([test]) => test(object))?.[1] ??
        disguisedType(object, this.#host.classesOf(object), this.#session));
    return cook && ((node) => this.#builder.follow(node, object, cook(object as never, this.#session)));
  }
}
