// Hidden state, read through the accessors that `util.inspect` uses. Unlike the inspector they describe nothing, so
// they fire no getter, and they cost a hundredth as much.
import { format, formatWithOptions, inspect } from "node:util";
import { Refusal } from "../errors.ts";
import { scriptIdOf } from "./natives.ts";
import type { Session } from "./session.ts";
import { readScopes } from "./slots.ts";

interface Accessors {
  getProxyDetails(proxy: object, withHandler: true): [object, object] | [null, null];
  getPromiseDetails(promise: object): [state: number, result?: unknown];
  previewEntries(collection: object, withKind: true): [items: unknown[], arePairs: boolean];
  getOwnNonIndexProperties(object: object, filter: number): (string | symbol)[];
  internalGetConstructorName(object: object): string;
}

const ALL_PROPERTIES = 0;
const PROMISE_STATES = ["pending", "fulfilled", "rejected"] as const;

let accessors: Accessors | undefined;

// The program may have replaced one of these, and any of them leads to the same scope.
function findAccessors(session: Session): Accessors {
  for (const fn of [formatWithOptions, format, inspect].filter((each) => scriptIdOf(each) >= 0)) {
    const scope = readScopes(session, [fn])[0]![0]!.object;
    if (Object.hasOwn(scope, "getPromiseDetails")) return scope as unknown as Accessors;
  }
  throw new Refusal("a value whose state this version of Node does not show", "unsupported");
}

const through = (session: Session): Accessors => (accessors ??= findAccessors(session));

/** Both are null once the proxy has been revoked. */
export const proxyParts = (session: Session, proxy: object): [target: object | null, handler: object | null] =>
  through(session).getProxyDetails(proxy, true);

export function promiseState(
  session: Session,
  promise: object,
): { state: (typeof PROMISE_STATES)[number]; result: unknown } {
  const [state, result] = through(session).getPromiseDetails(promise);
  return { state: PROMISE_STATES[state]!, result };
}

/**
 * What a weak collection holds, or what the iterator of a Map or Set has yet to give. Each entry is a pair or a single
 * value. An iterator that has nothing left ends for good.
 */
export function hiddenEntriesOf(session: Session, source: object): { entries: unknown[][]; arePairs: boolean } {
  const [items, arePairs] = through(session).previewEntries(source, true);
  const width = arePairs ? 2 : 1;
  const entries = Array.from({ length: items.length / width }, (_, at) => items.slice(at * width, (at + 1) * width));
  return { entries, arePairs };
}

/** The own keys of a typed array that are not indices. `Reflect.ownKeys` would make a string for every element. */
export const namedKeysOf = (session: Session, array: object): (string | symbol)[] =>
  through(session).getOwnNonIndexProperties(array, ALL_PROPERTIES);

/** The name of the base class that made an object, which outlasts a change of prototype. Otherwise, its tag. */
export const makerNameOf = (session: Session, object: object): string =>
  through(session).internalGetConstructorName(object);
