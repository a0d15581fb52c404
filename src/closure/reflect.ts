// Reflection that fires no getter and no proxy trap.
import { types } from "node:util";

export const isObject = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** Objects and symbols: the values that have an identity. */
export const hasIdentity = (value: unknown): value is object | symbol => isObject(value) || typeof value === "symbol";

export function ownValue(object: unknown, key: PropertyKey): unknown {
  return isObject(object) && !types.isProxy(object) ? Reflect.getOwnPropertyDescriptor(object, key)?.value : undefined;
}

/** The object and its prototypes, up to the first proxy. */
export function* chainOf(object: object | null): Generator<object> {
  for (; object && !types.isProxy(object); object = Reflect.getPrototypeOf(object)) yield object;
}

export const inheritsFromProxy = (object: object): boolean =>
  Reflect.getPrototypeOf([...chainOf(object)].at(-1)!) !== null;

export function findDescriptor(object: object | null, key: PropertyKey): PropertyDescriptor | undefined {
  for (const holder of chainOf(object)) {
    const descriptor = Reflect.getOwnPropertyDescriptor(holder, key);
    if (descriptor) return descriptor;
  }
  return undefined;
}

/** Reads a built-in accessor from the type's own prototype, past any override. */
export function builtInGet<T extends object, K extends keyof T>(prototype: T, key: K, object: object): T[K] {
  return Reflect.get(prototype, key, object) as T[K];
}

export function nameOf(fn: unknown): string {
  const name = ownValue(fn, "name");
  return typeof name === "string" ? name : "";
}

export const sourceTextOf = (fn: Function): string => Function.prototype.toString.call(fn);

export function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
