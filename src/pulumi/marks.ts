// The properties through which Pulumi's objects, and its users', say how to capture them.
import { isObject } from "../core.ts";

/** Reading a missing key of an Output starts an `apply`, and other proxies throw on one, so this asks first. */
export const member = (value: object, key: string): unknown => (key in value ? Reflect.get(value, key) : undefined);

/** Whether a value has, or inherits, the mark set to `true`. */
export const isMarked = (value: unknown, mark: string): boolean => isObject(value) && member(value, mark) === true;
