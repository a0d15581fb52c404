// Reads an object's own properties into its node.
import { types } from "node:util";
import {
  ACCESSOR,
  CONFIGURABLE,
  type Edge,
  ENUMERABLE,
  type Node,
  PLAIN,
  plainProperty,
  type Property,
  type Value,
  WRITABLE,
} from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { findDescriptor, hasIdentity, inheritsFromProxy, ownValue } from "../reflect.ts";
import { isNativeFunction } from "../host/realm.ts";
import { type Demand, WHOLE } from "../source/model.ts";
import { scriptSourceOf } from "../../v8/natives.ts";

const edgeOf = (key: string | symbol): Edge => (typeof key === "string" ? key : slot(`[${key.toString()}]`));

export function flagsOf(descriptor: PropertyDescriptor): number {
  const kind = descriptor.writable === undefined ? ACCESSOR : descriptor.writable ? WRITABLE : 0;
  return kind | (descriptor.enumerable ? ENUMERABLE : 0) | (descriptor.configurable ? CONFIGURABLE : 0);
}

export function readProperty(
  nodes: Nodes,
  node: Node,
  object: object,
  key: string | symbol,
  demand: Demand = WHOLE,
): Property {
  const descriptor = key === "stack" ? describeStack(object) : Reflect.getOwnPropertyDescriptor(object, key)!;
  const graphKey = nodes.key(key, node);
  const edge = edgeOf(key);
  const flags = flagsOf(descriptor);
  if (!(flags & ACCESSOR))
    return { key: graphKey, value: nodes.visit(descriptor.value, node, edge, demand), setter: undefined, flags };
  return {
    key: graphKey,
    value: nodes.adopt(descriptor.get, node, edge),
    setter: nodes.adopt(descriptor.set, node, edge),
    flags,
  };
}

/** Reads the properties that `keys` lists, and whether the object is locked. */
export function readProperties(nodes: Nodes, node: Node, object: object, keys: readonly (string | symbol)[]): void {
  node.properties = keys.map((key) => readProperty(nodes, node, object, key));
  readLock(node, object);
}

export function readLock(node: Node, object: object): void {
  if (Reflect.isExtensible(object)) return;
  const isView = ArrayBuffer.isView(object);
  const isSealed = !isView && Object.isSealed(object);
  // V8 overlooks an array's writable `length`, and a function's `prototype`.
  const isFrozen =
    isSealed &&
    Object.isFrozen(object) &&
    !["length", "prototype"].some((key) => Reflect.getOwnPropertyDescriptor(object, key)?.writable);
  const lock = isFrozen ? "freeze" : isSealed ? "seal" : "preventExtensions";
  (node.extras ??= {}).lock = lock;
  if (node.shape.kind === "function") return;
  for (const property of node.properties) {
    if (property.key !== "lastIndex" || !types.isRegExp(object)) property.flags = unlocked(property.flags, lock);
  }
}

function unlocked(flags: number, lock: string | undefined): number {
  if (lock === "freeze") return flags | CONFIGURABLE | (flags & ACCESSOR ? 0 : WRITABLE);
  return lock === "seal" ? flags | CONFIGURABLE : flags;
}

/** Reads an object that has the hidden class of `model`'s. False, with nothing read, if it has indices too. */
export function readLike(nodes: Nodes, node: Node, object: object, model: Node): boolean {
  const values = Object.values(object);
  if (values.length !== model.properties.length) return false;
  const properties = (node.properties = model.properties.slice());
  for (let index = 0; index < properties.length; index++) {
    const key = properties[index]!.key as string;
    properties[index] = plainProperty(key, nodes.visit(values[index], node, key));
  }
  node.prototype = model.prototype;
  return true;
}

/** Reads the elements up to the first that is not plain, and gives their number. */
export function readElements(
  nodes: Nodes,
  node: Node,
  array: unknown[],
  isPlain: (array: unknown[], index: number) => boolean,
): number {
  const { length } = array;
  let count = 0;
  while (count < length && isPlain(array, count)) count++;
  // Grown by `push`, a short array would keep room for sixteen more.
  const elements = Array<Value>(count);
  node.shape = { kind: "array", elements, length };
  nodes.keepWhole(node);
  for (let index = 0; index < count; index++) elements[index] = nodes.visit(array[index], node, index);
  return count;
}

export function readArray(nodes: Nodes, node: Node, array: unknown[]): void {
  const { length } = array;
  readLock(node, array);
  const lock = node.extras?.lock;
  const count = readElements(nodes, node, array, (_, index) => {
    const descriptor = Reflect.getOwnPropertyDescriptor(array, index);
    return descriptor !== undefined && unlocked(flagsOf(descriptor), lock) === PLAIN;
  });
  const keys = Reflect.ownKeys(array);
  if (keys.length > count + 1)
    readProperties(
      nodes,
      node,
      array,
      keys.slice(count).filter((key) => key !== "length"),
    );
  if (lock !== "freeze" && !Reflect.getOwnPropertyDescriptor(array, "length")!.writable) {
    node.properties = [...node.properties, { key: "length", value: length, setter: undefined, flags: 0 }];
  }
}

const STACK_FRAMES = /\n {4}at .*/g;

/** An error's stack loses its frames, which hold paths of this machine. */
function describeStack(object: object): PropertyDescriptor {
  const isEnumerable = Object.prototype.propertyIsEnumerable.call(object, "stack");
  const [name, message] = [findDescriptor(object, "name"), findDescriptor(object, "message")];
  // The engine formats a stack when it is first read, by calling these getters and the hook. A symbol makes it throw.
  const hook = ownValue(Error, "prepareStackTrace");
  const mayRunCode =
    inheritsFromProxy(object) ||
    [name, message].some((part) => part?.get ?? hasIdentity(part?.value)) ||
    (typeof hook === "function" && !scriptSourceOf(hook)?.includes("primordials"));
  if (mayRunCode && !isEnumerable) {
    const value = [name?.value, message?.value].filter((part) => typeof part === "string" && part).join(": ");
    return { value, writable: true, enumerable: false, configurable: Reflect.isExtensible(object) };
  }
  const descriptor = Reflect.getOwnPropertyDescriptor(object, "stack")!;
  if (descriptor.writable === undefined && !isNativeFunction(descriptor.get)) return descriptor;
  const stack: unknown = descriptor.get ? descriptor.get.call(object) : descriptor.value;
  const { writable = true, enumerable, configurable } = descriptor;
  return {
    value: typeof stack === "string" && !enumerable ? stack.replaceAll(STACK_FRAMES, "") : stack,
    writable,
    enumerable,
    configurable,
  };
}
