// Routes say how to get from something that the target has to a value: `Map.prototype.get`, or `semver.SemVer`.
import { types } from "node:util";
import type { Access, Root } from "./graph.ts";
import { hasIdentity, isObject } from "./reflect.ts";

export interface Route {
  value: unknown;
  root: Root;
  parent?: Route;
  key: string | symbol;
  part: Access["part"];
}

export const rootRoute = (value: unknown, root: Root): Route => ({ value, root, key: "", part: "value" });

export interface IndexRules {
  /** Whether a value that the route leads to may be named by it. */
  accepts(route: Route): boolean;
  /** Whether to look inside the value. */
  expands(route: Route): boolean;
  /** Whether a getter does nothing but hand over a value. */
  mayCall(getter: Function, key: string | symbol): boolean;
}

export const ABSENT = Symbol("absent");

/** What an own property gives when it is read, or `ABSENT`. */
function readOwn(object: object, key: string | symbol, mayCall: IndexRules["mayCall"]): unknown {
  try {
    const descriptor = Reflect.getOwnPropertyDescriptor(object, key);
    if (descriptor?.get) return mayCall(descriptor.get, key) ? descriptor.get.call(object) : ABSENT;
    return descriptor ? descriptor.value : ABSENT;
  } catch {
    return ABSENT; // An export that is not initialised yet.
  }
}

// These are computed on each read: from the call stack, or by formatting it.
export const isComputedKey = (object: object, key: string | symbol): boolean =>
  key === "stack" || (typeof object === "function" && (key === "caller" || key === "arguments"));

/** Adds the shortest route to each value that can be reached from `starts`. */
export function indexRoutes(index: Map<unknown, Route>, starts: readonly Route[], rules: IndexRules): void {
  const queue = [...starts];
  for (const start of starts) if (!index.has(start.value)) index.set(start.value, start);
  for (const parent of queue) {
    const { value: object, root } = parent;
    if (!isObject(object) || types.isProxy(object) || ArrayBuffer.isView(object) || !rules.expands(parent)) continue;
    const add = (value: unknown, key: string | symbol, part: Route["part"]): void => {
      if (!hasIdentity(value) || value === ABSENT || index.has(value)) return;
      const route = { value, root, parent, key, part };
      if (!rules.accepts(route)) return;
      index.set(value, route);
      queue.push(route);
    };
    const isNamespace = types.isModuleNamespaceObject(object);
    for (const key of Reflect.ownKeys(object)) {
      if (isComputedKey(object, key) || (typeof key === "symbol" && !isPortable(key))) continue;
      const descriptor = isNamespace ? undefined : Reflect.getOwnPropertyDescriptor(object, key);
      add(descriptor && "value" in descriptor ? descriptor.value : readOwn(object, key, rules.mayCall), key, "value");
      add(descriptor?.get, key, "get");
      add(descriptor?.set, key, "set");
    }
    add(Reflect.getPrototypeOf(object), "", "prototype");
  }
}

/** Whether the route still leads to its value. */
export function stillHolds(route: Route, mayCall: IndexRules["mayCall"]): boolean {
  for (let step = route; step.parent; step = step.parent) {
    const { key, part, value } = step;
    const holder = step.parent.value as object;
    if (part === "prototype") {
      if (Reflect.getPrototypeOf(holder) !== value) return false;
    } else if (
      (part === "value" ? readOwn(holder, key, mayCall) : Reflect.getOwnPropertyDescriptor(holder, key)?.[part]) !==
      value
    ) {
      return false;
    }
  }
  return true;
}

/** The name under `Symbol` of a symbol such as `Symbol.iterator`. */
export function wellKnownName(symbol: symbol): string | undefined {
  const name = /^(?:Symbol|nodejs)\.(\w+)$/.exec(symbol.description ?? "")?.[1];
  return name !== undefined && Reflect.get(Symbol, name) === symbol && !POLYFILLED.has(name) ? name : undefined;
}

// Libraries add these themselves, so the target's `Symbol` lacks them.
const POLYFILLED = new Set(["metadata", "observable"]);

/** Whether every process has this same symbol. */
export const isPortable = (symbol: symbol): boolean =>
  Symbol.keyFor(symbol) !== undefined || wellKnownName(symbol) !== undefined;
