// A package's state as a list of checks. A fresh process writes the list, and this one replays it on its own copy.
import { types } from "node:util";
import { ensure } from "../../collections.ts";
import { privateKeysOf } from "../../v8/natives.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { readSlots, variableIn } from "../../v8/slots.ts";
import type { Host } from "../host/host.ts";
import { isObject, ownValue, sourceTextOf } from "../reflect.ts";
import { isComputedKey, isPortable } from "../routes.ts";
import { collectionTypeOf, entriesOf } from "../values/collections.ts";
import { isCommonjsModule } from "./loaded.ts";
import { drawnMembers } from "./self-filled.ts";

/** A primitive, or the number of a value that has an identity. */
export type Item = undefined | null | boolean | number | string | bigint | [number];

export interface Check {
  /** The number of the value to look at. The entries' exports come first. */
  of: number;
  /** Look at these captured variables rather than at the value's own state. */
  variables?: string[];
  /** The number of the scope that each is in. One function shows a scope to all the others. */
  scopes?: number[];
  /** Whether none of them is ever assigned. */
  isConstant?: boolean;
  /** Those of them that the package may have filled in since. */
  lazy?: string[];
  /** Those of them that are caches. */
  caches?: string[];
  /** Those of them that a module exports, so that an import sees them change. */
  exported?: string[];
  /** Look at the entry for this key of a weak collection. */
  weakKey?: number;
  /** Leave out the `cache` of a memoised function that no export leads to. */
  isPrivate?: boolean;
  items: Item[];
}

export interface StateTable {
  checks: Check[];
  /** The values that may be copied while the package is imported. */
  interchangeable: number[];
  /** The files that its functions load when they run. */
  lazyFiles: string[];
  /** The keys of `globalThis` once it has loaded. */
  globals: string[];
  /** The environment variables that loading read, each with a digest of its value. */
  environment: [string, number][];
  /** Files whose change makes the table stale, each with its modification time. */
  stamps: [string, number][];
  /** The differences that two fresh loads have too. Unknown until this process differs from the first. */
  volatile?: string[];
}

export const HOSTS = "the host's";

/** What never changes about an object, and is slow to find out. */
interface Nature {
  /** What stands for all its state, where that is not the package's. */
  opaque: string | undefined;
  /** Identifies a function's text. */
  tag: string | undefined;
  isOrdinary: boolean;
  privateKeys: symbol[];
  drawn: string[];
}

const natures = new WeakMap<object, Nature>();

export class StateReader {
  readonly #session: Session;
  readonly #host: Host;

  constructor(session: Session, host: Host) {
    this.#session = session;
    this.#host = host;
  }

  weakEntry = (collection: unknown, key: unknown): unknown[] =>
    types.isWeakMap(collection)
      ? [WeakMap.prototype.get.call(collection, key as object)]
      : [WeakSet.prototype.has.call(collection, key as object)];

  /** All that can be observed of a value, short of what it captures, as one flat list. */
  state(value: object | symbol, isPrivate: boolean | undefined): unknown[] {
    if (typeof value === "symbol") return isPortable(value) ? [HOSTS, value.description] : [value.toString()];
    if (value === process.env) return [HOSTS];
    if (types.isProxy(value)) return Object.values(readSlots(this.#session, value, "Target", "Handler"));
    const { opaque, tag, isOrdinary, privateKeys, drawn } = ensure(natures, value, () => this.#natureOf(value));
    if (opaque) return [opaque];
    if (!isOrdinary && ArrayBuffer.isView(value))
      return [Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("latin1")];
    const state: unknown[] = [tag, Reflect.getPrototypeOf(value)];
    const isNamespace = !isOrdinary && types.isModuleNamespaceObject(value);
    for (const key of Reflect.ownKeys(value)) {
      if (
        isComputedKey(value, key) ||
        key === "lastIndex" ||
        (tag && (key === "length" || drawn.includes(key as string) || (isPrivate && key === "cache")))
      )
        continue;
      const descriptor = isNamespace
        ? { value: variableIn(value as Record<string, unknown>, key as string) }
        : Reflect.getOwnPropertyDescriptor(value, key)!;
      if (descriptor.writable === undefined && !isNamespace) state.push(key, descriptor.get, descriptor.set);
      else state.push(key, descriptor.value);
    }
    for (const key of privateKeys) state.push((value as Record<symbol, unknown>)[key]);
    if (!isOrdinary) this.#addHiddenState(value, state);
    state.push(Reflect.isExtensible(value));
    return state;
  }

  /** Whether a cache can be lost. One that holds objects may be where the program keeps their identity or settings. */
  isDisposable(cache: unknown): boolean {
    if (!isObject(cache) || types.isProxy(cache)) return !isObject(cache);
    const type = collectionTypeOf(cache);
    const members = type
      ? entriesOf(this.#session, cache, type).map((entry) => entry.at(-1))
      : Reflect.ownKeys(cache).map((key) => ownValue(cache, key));
    return members.every((member) => {
      if (!isObject(member) || types.isProxy(member)) return !isObject(member);
      if (!type && collectionTypeOf(member)) return this.isDisposable(member);
      return (
        Array.isArray(member) ||
        Object.isFrozen(member) ||
        /^(?:RegExp|Intl\.)/.test(this.#host.classesOf(member)[0]?.name ?? "")
      );
    });
  }

  #natureOf(value: object): Nature {
    const script = typeof value === "function" ? scriptOf(this.#session, value) : undefined;
    const isHosts = script ? script.isNodeInternal : isCommonjsModule(value) || this.#host.routeTo(value) !== undefined;
    const hostClass = script || isHosts ? undefined : this.#host.classesOf(value)[0];
    const isNodes = hostClass && !hostClass.isLanguage && hostClass.name !== "EventEmitter";
    return {
      opaque: isHosts ? HOSTS : isNodes ? hostClass.name : undefined,
      tag: script && `${script.file}:${sourceTextOf(value as Function).length}`,
      isOrdinary: script !== undefined || hostClass?.name === "Object" || hostClass?.name === "Array",
      drawn: script ? drawnMembers(value as Function) : [],
      // A brand's description is its class's name, and its value is an engine object.
      privateKeys: privateKeysOf(value).filter(({ description }) => description?.startsWith("#")),
    };
  }

  #addHiddenState(value: object, state: unknown[]): void {
    const type = collectionTypeOf(value);
    if (type === "Map" || type === "Set")
      for (const entry of entriesOf(this.#session, value, type)) state.push(...entry);
    else if (types.isDate(value)) state.push(Date.prototype.getTime.call(value));
    else if (types.isRegExp(value)) state.push(Reflect.get(RegExp.prototype, "source", value));
    else if (typeof value === "function") {
      const { TargetFunction, BoundThis, BoundArgs } = readSlots(
        this.#session,
        value,
        "TargetFunction",
        "BoundThis",
        "BoundArgs",
      );
      state.push(TargetFunction, BoundThis, ...Array.from(BoundArgs ?? []));
    }
  }
}
