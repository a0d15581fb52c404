// Reads a value as a flat list. Both processes use this, and it runs none of the package's code.
import { types } from "node:util";
import { ensure } from "../../../collections.ts";
import { hiddenEntriesOf, promiseState, proxyParts } from "../../../v8/hidden.ts";
import { privateKeysOf, scriptIdOf } from "../../../v8/natives.ts";
import { LEXICAL_THIS, NO_ANSWER } from "../../../v8/probe.ts";
import { scriptOf } from "../../../v8/scripts.ts";
import { mainGlobal, type Session } from "../../../v8/session.ts";
import { readSlots, variableIn } from "../../../v8/slots.ts";
import { builtInGet, ownValue, sourceTextOf, succeeds } from "../../reflect.ts";
import { isComputedKey } from "../../routes.ts";
import { Environments } from "../../scopes/environments.ts";
import { Frames } from "../../scopes/frames.ts";
import { loadScript, siteOf } from "../../source/script.ts";
import { boundParts } from "../../values/bound.ts";
import { collectionTypeOf, entriesOf } from "../../values/collections.ts";
import type { Reading } from "./checks.ts";
import { labelOf } from "./labels.ts";

/** Stands for state that cannot be read. No two processes agree on it, so the package is copied. */
const UNREADABLE = `unreadable in ${process.pid}`;

/** The readings that need nothing but the value. */
export type OwnReading = Exclude<Reading, { kind: "variables" | "weak-entry" | "weak-size" }>;

export function readOwn(session: Session, value: object | symbol, reading: OwnReading): unknown[] {
  if (reading.kind === "global")
    return [ownValue(globalThis, reading.isSymbol ? Symbol.for(reading.key) : reading.key)];
  if (typeof value === "symbol") return [value.toString(), Symbol.keyFor(value)];
  // A fresh process watches its environment through a proxy.
  if (types.isProxy(value) && value !== process.env) return proxyParts(session, value);
  if (reading.kind === "host") return [labelOf(value)];
  if (reading.kind === "receiver") return receiverOf(session, value);
  const state: unknown[] = [Reflect.getPrototypeOf(value), Reflect.isExtensible(value)];
  if (reading.kind === "property") {
    addProperty(state, value, reading.key);
    return state;
  }
  const { omitted, omitsSymbols } = reading;
  const { constants, privateKeys, addHidden } = ensure(natures, value, () => natureOf(session, value));
  for (const key of ArrayBuffer.isView(value) ? [] : Reflect.ownKeys(value)) {
    const isOmitted = typeof key === "symbol" ? omitsSymbols : omitted?.includes(key);
    if (!isOmitted && !isComputedKey(value, key)) addProperty(state, value, key);
  }
  for (const key of privateKeys) state.push((value as Record<symbol, unknown>)[key]);
  for (const constant of constants) state.push(constant);
  addHidden?.(state, value as never, session);
  return state;
}

export const weakEntryOf = (collection: object, key: unknown): unknown[] =>
  types.isWeakMap(collection)
    ? [WeakMap.prototype.has.call(collection, key as object), WeakMap.prototype.get.call(collection, key as object)]
    : [types.isWeakSet(collection) && WeakSet.prototype.has.call(collection, key as object)];

export const weakKeysOf = (session: Session, collection: object): unknown[] =>
  types.isWeakMap(collection) || types.isWeakSet(collection)
    ? hiddenEntriesOf(session, collection).entries.map(([key]) => key)
    : [];

function addProperty(state: unknown[], object: object, key: string | symbol): void {
  let descriptor: PropertyDescriptor | undefined;
  try {
    descriptor = Reflect.getOwnPropertyDescriptor(object, key);
  } catch {
    // An export that is not initialised yet.
  }
  if (!descriptor) return;
  const { writable, enumerable, configurable } = descriptor;
  const flags = (writable ? 1 : 0) | (enumerable ? 2 : 0) | (configurable ? 4 : 0);
  if (writable === undefined) state.push(key, flags, descriptor.get, descriptor.set);
  else state.push(key, flags, descriptor.value);
}

type HiddenReader = (state: unknown[], value: never, session: Session) => void;

/** What never changes about an object, and is slow to find out. */
interface Nature {
  constants: unknown[];
  privateKeys: symbol[];
  addHidden: HiddenReader | undefined;
}

const natures = new WeakMap<object, Nature>();

function natureOf(session: Session, value: object): Nature {
  const isFunction = typeof value === "function";
  return {
    constants: isFunction ? constantsOfFunction(session, value) : constantsOf(value),
    // A brand's description is its class's name, and its value is an engine object.
    privateKeys: privateKeysOf(value).filter(({ description }) => description?.startsWith("#")),
    addHidden: isFunction ? undefined : HIDDEN.find(([test]) => test(value))?.[1],
  };
}

const constantsOfFunction = (session: Session, fn: Function): unknown[] =>
  scriptIdOf(fn) < 0 ? (boundParts(session, fn) ?? []) : [sourceTextOf(fn)];

function constantsOf(value: object): unknown[] {
  const prototype = Reflect.getPrototypeOf(value);
  if (prototype === Object.prototype || Array.isArray(value)) return [];
  if (types.isRegExp(value))
    return ["source", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky"].map((key) =>
      builtInGet(RegExp.prototype, key as "source", value),
    );
  const found: unknown[] = [];
  const tag = ownValue(prototype, Symbol.toStringTag);
  const intl = typeof tag === "string" && tag.startsWith("Intl.") ? ownValue(mainGlobal.Intl, tag.slice(5)) : undefined;
  const boxes = types.isBoxedPrimitive(value) ? [Number, String, Boolean, BigInt, Symbol] : [];
  const { resolvedOptions, toString } = Object(ownValue(intl, "prototype")) as Record<string, Function>;
  if (intl) succeeds(() => found.push(JSON.stringify((resolvedOptions ?? toString)!.call(value))));
  for (const box of boxes) succeeds(() => found.push((box.prototype.valueOf as Function).call(value)));
  if (typeof tag === "string" && /^(?:Array|String|RegExp String) Iterator$|^Iterator Helper$/.test(tag))
    found.push(UNREADABLE);
  if (tag === "WeakRef") succeeds(() => found.push(WeakRef.prototype.deref.call(value)));
  return found;
}

const bytesOf = (buffer: ArrayBufferLike, offset: number, length: number): string =>
  length === 0 ? "" : Buffer.from(buffer, offset, length).toString("latin1");

const HIDDEN: [test: (value: object) => boolean, add: HiddenReader][] = [
  [
    (value) => types.isMap(value) || types.isSet(value),
    (state, value: object, session) => {
      for (const entry of entriesOf(session, value, collectionTypeOf(value)!)) state.push(...entry);
    },
  ],
  [types.isDate, (state, value: Date) => state.push(Date.prototype.getTime.call(value))],
  [
    ArrayBuffer.isView,
    (state, { buffer, byteOffset, byteLength }: ArrayBufferView) => state.push(bytesOf(buffer, byteOffset, byteLength)),
  ],
  [types.isAnyArrayBuffer, (state, value: ArrayBuffer) => state.push(bytesOf(value, 0, value.byteLength))],
  [types.isPromise, (state, value: object, session) => state.push(...Object.values(promiseState(session, value)))],
  [
    (value) => types.isMapIterator(value) || types.isSetIterator(value),
    (state, value: object, session) => state.push(...hiddenEntriesOf(session, value).entries.flat()),
  ],
  [
    types.isGeneratorObject,
    (state, value: object, session) => {
      const slots = readSlots(session, value, "GeneratorFunction", "GeneratorReceiver", "GeneratorLocation", "Scopes");
      const locals = slots.Scopes?.[0]?.object ?? {};
      state.push(slots.GeneratorFunction, slots.GeneratorReceiver, slots.GeneratorLocation?.lineNumber);
      for (const name in locals) state.push(name, variableIn(locals, name));
    },
  ],
];

const receivers = new WeakMap<object, unknown[]>();

function receiverOf(session: Session, fn: object): unknown[] {
  return ensure(receivers, fn, () => {
    let receiver: unknown = NO_ANSWER;
    succeeds(() => {
      const script = loadScript(scriptOf(session, fn as Function)!, fn as Function);
      const subject = { fn: fn as Function, script, site: siteOf(script, fn as Function) };
      [receiver] = new Frames(session, new Environments(session, new Set())).evaluate([subject], LEXICAL_THIS);
    });
    return [receiver === NO_ANSWER ? UNREADABLE : receiver];
  });
}
