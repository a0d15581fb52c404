// Decides what an object is that inherits from one of the host's classes.
import { Refusal } from "../../errors.ts";
import { privateKeysOf } from "../../v8/natives.ts";
import type { Session } from "../../v8/session.ts";
import type { HostClass } from "../host/host.ts";
import { ownValue } from "../reflect.ts";
import { STATELESS_TYPES, TAGGED_TYPES } from "./language-types.ts";
import { NODE_TYPES } from "./node-types.ts";
import type { Recipe } from "./recipe.ts";

const LIVE_HANDLES = new Map([
  ["Socket", "an open socket"],
  ["TLSSocket", "an open socket"],
  ["Server", "a server"],
  ["Timeout", "a timer"],
  ["Immediate", "a timer"],
  ["FileHandle", "an open file"],
  ["Worker", "a worker thread"],
  ["ChildProcess", "a child process"],
]);

/** The recipe for an instance, or undefined for an ordinary object. Refuses any other with hidden state. */
export function hostObject(object: object, classes: readonly HostClass[], session: Session): Recipe | undefined {
  const nearest = classes[0];
  if (!nearest || (nearest.isLanguage && STATELESS_TYPES.test(nearest.name)) || isPrototype(object)) return undefined;
  const { name, isLanguage, prototype } = nearest;
  const cook = (isLanguage ? TAGGED_TYPES : NODE_TYPES).get(name);
  if (cook) {
    try {
      return cook(object as never, session);
    } catch (error) {
      // The class's own methods reject an object that merely inherits from it.
      if ((error as Error).name === "TypeError" && !looksLikeInstance(object, prototype)) return undefined;
      if (error instanceof Refusal) throw error;
    }
  } else if (!isLanguage && !looksLikeInstance(object, prototype)) return undefined;
  throw new Refusal(LIVE_HANDLES.get(name) ?? `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}, whose state is inside ${isLanguage ? "the engine" : "Node"}`);
}

const isPrototype = (object: object): boolean => ownValue(ownValue(object, "constructor"), "prototype") === object;

/** Node keeps state in private fields, under symbols, under names with an underscore, or in native memory. */
function looksLikeInstance(object: object, prototype: object): boolean {
  const keys = Reflect.ownKeys(object);
  if (privateKeysOf(object).length > 0 || (keys.length === 0 && Reflect.getPrototypeOf(object) === prototype)) return true;
  return keys.some((key) => (typeof key === "symbol" ? key.description?.startsWith("Symbol.") !== true : key.startsWith("_")) && typeof ownValue(object, key) !== "function");
}
