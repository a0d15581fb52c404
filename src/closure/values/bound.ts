// Bound functions.
import { types } from "node:util";
import { checkReceiver } from "../../v8/masks.ts";
import type { Session } from "../../v8/session.ts";
import { readSlots } from "../../v8/slots.ts";
import { findDescriptor, inheritsFromProxy, succeeds } from "../reflect.ts";
import type { Recipe } from "./recipe.ts";

export type BoundParts = [target: Function, receiver: unknown, ...args: unknown[]];

/** Undefined for a function that is not bound. */
export function boundParts(session: Session, fn: Function): BoundParts | undefined {
  if (types.isProxy(fn)) return undefined;
  const { TargetFunction, BoundThis, BoundArgs } = readSlots(session, fn, "TargetFunction", "BoundThis", "BoundArgs");
  checkReceiver(session, BoundThis);
  return TargetFunction && [TargetFunction, BoundThis, ...Array.from(BoundArgs)];
}

export function boundFunction(fn: Function, parts: BoundParts): Recipe {
  const [target] = parts;
  const labels = parts.map((_, at) => ["<bound function>", "<bound this>"][at] ?? `<bound argument ${at - 2}>`);
  // Where they are not first, they are deleted and defined again.
  const [first, second] = Object.getOwnPropertyNames(fn).filter((key) => !/^\d+$/.test(key));
  const missing = first === "length" && second === "name" ? [] : ["length", "name"];
  const rest = { prototype: Function.prototype, missing };
  return canBindAgain(fn, target)
    ? { callee: "bind", args: parts, labels, ...rest }
    : { callee: "bindUnseen", args: [isConstructor(target), ...parts], labels: ["", ...labels], ...rest };
}

/** Whether `bind` runs none of the program's code, and gives the prototype that the bound function has. */
function canBindAgain(fn: Function, target: Function): boolean {
  if (types.isProxy(target) || Reflect.getPrototypeOf(fn) !== Reflect.getPrototypeOf(target)) return false;
  const name = findDescriptor(target, "name");
  const mayTrap = !name && inheritsFromProxy(target);
  return !mayTrap && !name?.get && !Reflect.getOwnPropertyDescriptor(target, "length")?.get;
}

/** Fires no trap: `Reflect.construct` checks its new target first, and `Proxy` then ignores it. */
export const isConstructor = (value: object): boolean =>
  succeeds(() => Reflect.construct(Proxy, [{}, {}], value as Function));
