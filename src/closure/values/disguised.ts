// An object whose prototype was swapped keeps the hidden state of the type that made it.
import { Serializer } from "node:v8";
import { Refusal } from "../../errors.ts";
import { makerNameOf } from "../../v8/hidden.ts";
import { hasFastProperties, haveSameHiddenClass, privateKeysOf } from "../../v8/natives.ts";
import type { Session } from "../../v8/session.ts";
import type { HostClass } from "../host/host.ts";
import { NODE_GLOBALS } from "../host/node-modules.ts";
import { findDescriptor, inheritsFromProxy, nameOf, ownValue, succeeds } from "../reflect.ts";
import { STATELESS_TYPES, TAGGED_TYPES } from "./language-types.ts";
import { NODE_TYPES } from "./node/types.ts";
import type { Cook } from "./recipe.ts";

const EMPTY = {};
const COOKS = new Map([...TAGGED_TYPES].map(([tag, cook]) => [tag.replace(/^\w+\./, ""), cook]));
/** The engine's names for its other types that `util.types` has no test for. */
const UNRESTORABLE =
  /^(?:(?:Array |Segment |(?:RegExp)?String|v8Break)?Iterator|Segments|FinalizationRegistry|(?:Async)?DisposableStack|Module|Instance|Memory|Table|Global|Tag|Exception|MessagePort)$/;

/** How to make an object again that has hidden state, where none of the `classes` that it inherits from says so. */
export function disguisedType(object: object, classes: readonly HostClass[], session: Session): Cook | undefined {
  if (classes[0] && !(classes[0].isLanguage && STATELESS_TYPES.test(classes[0].name))) return undefined;
  if (haveSameHiddenClass(object, EMPTY)) return undefined;
  const prototype = Reflect.getPrototypeOf(object);
  const isPlain = prototype === null || prototype === classes[0]?.prototype;
  // Plain data is read without the inspector, and at full speed.
  if (isPlain && !isKeyless(object)) return undefined;
  const name = isPlain ? "" : makerNameOf(session, object);
  const mayBeExotic = isPlain || COOKS.has(name) || UNRESTORABLE.test(name) || isKeyless(object);
  if (mayBeExotic && isExotic(object)) return exoticType(object, session);
  return nodeType(object, name || (privateKeysOf(object).length > 0 ? makerNameOf(session, object) : ""), session);
}

const isKeyless = (object: object): boolean => hasFastProperties(object) && Object.keys(object).length === 0;

function exoticType(object: object, session: Session): Cook {
  // The two oldest formats check a receiver with `instanceof`.
  const cooks = [...COOKS].filter(([name]) => !/^(?:Number|DateTime)Format$/.test(name) || !inheritsFromProxy(object));
  const cook = cooks.find(([, each]) => succeeds(() => each(object as never, session)))?.[1];
  if (cook) return cook;
  const tag: unknown = findDescriptor(object, Symbol.toStringTag)?.value;
  throw new Refusal(`a built-in ${typeof tag === "string" ? tag : "object"}, whose state is inside the engine`);
}

function nodeType(object: object, name: string, session: Session): Cook | undefined {
  const row = NODE_GLOBALS.has(name) ? NODE_TYPES.get(name) : undefined;
  if (!row || nameOf(findDescriptor(object, "constructor")?.value) === name) return undefined;
  const prototype = ownValue(Reflect.get(globalThis, name), "prototype") as object;
  try {
    const recipe = privateKeysOf(object).length > 0 ? row(object as never, session, prototype) : undefined;
    return recipe && (() => recipe);
  } catch (error) {
    // Node's methods reject an instance of a class that only has the same name.
    if (error instanceof Refusal) throw error;
    return undefined;
  }
}

/** The structured clone takes an ordinary object, and no other. It is shown no property, so it reads none. */
function isExotic(object: object): boolean {
  const keys = Object.keys(object);
  const list = (enumerable: boolean): boolean[] =>
    keys.map((key) => Reflect.defineProperty(object, key, { enumerable }));
  try {
    return list(false).every(Boolean) && !succeeds(() => new Serializer().writeValue(object));
  } finally {
    list(true);
  }
}
