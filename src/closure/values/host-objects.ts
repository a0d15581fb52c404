// Decides what an object is that inherits from one of the host's classes.
import { isContext } from "node:vm";
import { Refusal } from "../../errors.ts";
import { privateKeysOf } from "../../v8/natives.ts";
import type { Session } from "../../v8/session.ts";
import type { HostClass } from "../host/host.ts";
import { isNativeFunction } from "../host/realm.ts";
import { isObject, ownValue } from "../reflect.ts";
import { STATELESS_TYPES, TAGGED_TYPES } from "./language-types.ts";
import { listenerTable } from "./node/emitters.ts";
import { NODE_TYPES } from "./node/types.ts";
import type { Recipe } from "./recipe.ts";

/** What to call an instance that cannot be restored, by the name of its class or of one that it extends. */
const NOUNS = new Map(
  Object.entries({
    "an open socket": "Socket TLSSocket TCP Pipe UDP WebSocket",
    "a server": "Server",
    "an HTTP message": "IncomingMessage OutgoingMessage",
    "an HTTP/2 session": "Http2Session",
    "a timer": "Timeout Immediate",
    "an open file": "FileHandle ReadStream WriteStream SyncWriteStream",
    "an open folder": "Dir",
    "a file watcher": "FSWatcher StatWatcher",
    "a worker thread": "Worker",
    "a message port": "MessagePort BroadcastChannel",
    "a child process": "ChildProcess",
    "a hash in progress": "Hash Hmac",
    "a cipher in progress": "Cipheriv Decipheriv",
    "a signature in progress": "Sign Verify",
    "a compression stream": "ZlibBase",
    "a web stream": "ReadableStream WritableStream TransformStream",
    "a compiled vm.Script": "Script",
    "a readline interface": "Interface",
    "an open database": "DatabaseSync StatementSync",
  }).flatMap(([noun, names]) => names.split(" ").map((name) => [name, noun])),
);

/**
 * The recipe for an instance, or undefined for an ordinary object. Refuses any other with hidden state.
 * `holder` is the object that has this one as its `_events`, if any.
 */
export function hostObject(
  object: object,
  classes: readonly HostClass[],
  session: Session,
  holder?: unknown,
): Recipe | undefined {
  const nearest = classes[0];
  if (isContext(object)) throw new Refusal("a vm context");
  if (!nearest) return isObject(holder) ? listenerTable(object, holder) : undefined;
  if (isPrototype(object)) return undefined;
  const { name, isLanguage, prototype } = nearest;
  if (isLanguage && STATELESS_TYPES.test(name)) return undefined;
  const cook = (isLanguage ? TAGGED_TYPES : NODE_TYPES).get(name);
  let cause: unknown;
  if (cook) {
    try {
      return cook(object as never, session, prototype);
    } catch (error) {
      // The class's own methods reject an object that merely inherits from it.
      if ((error as Error).name === "TypeError" && !looksLikeInstance(object, prototype)) return undefined;
      if (error instanceof Refusal) throw error;
      cause = error;
    }
  } else if (!isLanguage && !looksLikeInstance(object, prototype) && !classes.some(isNative)) return undefined;
  const noun = isLanguage ? undefined : classes.map((each) => NOUNS.get(each.name)).find(Boolean);
  const what =
    noun ?? `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}, whose state is inside ${isLanguage ? "the engine" : "Node"}`;
  throw new Refusal(what, undefined, undefined, cause ? { cause } : undefined);
}

/** A class written in C++ keeps its state where no property shows it. */
const isNative = ({ isLanguage, prototype }: HostClass): boolean =>
  !isLanguage && isNativeFunction(ownValue(prototype, "constructor"));

const isPrototype = (object: object): boolean => ownValue(ownValue(object, "constructor"), "prototype") === object;

/** Node keeps state in private fields, under symbols, under names with an underscore, or in native memory. */
function looksLikeInstance(object: object, prototype: object): boolean {
  const keys = Reflect.ownKeys(object);
  if (privateKeysOf(object).length > 0 || (keys.length === 0 && Reflect.getPrototypeOf(object) === prototype))
    return true;
  return keys.some(
    (key) =>
      (typeof key === "symbol" ? key.description?.startsWith("Symbol.") !== true : key.startsWith("_")) &&
      typeof ownValue(object, key) !== "function",
  );
}
