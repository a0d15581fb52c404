// Finds the members of the language's built-ins that a fresh process lacks, or has in another form.
import { types } from "node:util";
import { scriptIdOf } from "../../v8/natives.ts";
import { isObject, nameOf, ownValue } from "../reflect.ts";
import { wellKnownName } from "../routes.ts";
import type { Host } from "./host.ts";
import { isNativeFunction, languageGlobals, languageRoute, untouchedGlobal } from "./realm.ts";

export interface Addition {
  holder: object;
  key: string | symbol;
  label: string;
  /** The member, where code could use it without naming it: it is new, or the language calls it. */
  implicit?: unknown;
}

interface Holder {
  holder: object;
  label: string;
  /** Each key that a fresh process has, with the member that was last found to be the engine's own. */
  standard: Map<string | symbol, unknown>;
}

// Node and debugging tools set these for the process, and stack traces are outside the promise.
const HOST_SETTINGS = new Set([
  "prepareStackTrace",
  "stackTraceLimit",
  "dispose",
  "asyncDispose",
  "caller",
  "arguments",
]);

const CALLED_BY_LANGUAGE = new Set("toString toLocaleString toISOString valueOf join exec next return".split(" "));

export const isCalledByLanguage = (key: string | symbol): boolean =>
  typeof key === "symbol" ? wellKnownName(key) !== undefined : CALLED_BY_LANGUAGE.has(key);

const above = (object: object): object => Reflect.getPrototypeOf(object)!;
/** Prototypes that no global's `prototype` leads to, on some version at least. */
const UNNAMED = {
  "TypedArray.prototype": above(Int8Array.prototype),
  "Generator.prototype": above(function* () {}.prototype as object),
  "AsyncGenerator.prototype": above(async function* () {}.prototype as object),
  "AsyncIterator.prototype": above(above(async function* () {}.prototype as object)),
  "Iterator.prototype": above(above(function* () {}.prototype as object)),
};

type Pair = readonly [own: unknown, untouched: unknown, label: string];

const membersOf = ([own, untouched, label]: Pair, names: string[]): Pair[] =>
  names.map((name) => [ownValue(own, name), ownValue(untouched, name), label ? `${label}.${name}` : name]);

function memberOf(holder: object, key: string | symbol): unknown {
  const { value, get, set } = Reflect.getOwnPropertyDescriptor(holder, key)!;
  return value ?? get ?? set;
}

let holders: Holder[] | undefined;

function listHolders(): Holder[] {
  const found = new Map<unknown, Holder>();
  const add = (holder: object, label: string, keys: (string | symbol)[]): void => {
    if (!found.has(holder) && languageRoute(holder))
      found.set(holder, { holder, label, standard: new Map(keys.map((key) => [key, undefined])) });
  };
  const globals = membersOf([globalThis, untouchedGlobal(), ""], languageGlobals());
  const intl = globals.find(([, , name]) => name === "Intl");
  for (const pair of [...globals, ...(intl ? membersOf(intl, Object.getOwnPropertyNames(intl[1])) : [])]) {
    for (const [own, untouched, label] of [pair, ...membersOf(pair, ["prototype"])])
      if (isObject(untouched)) add(own as object, label, Reflect.ownKeys(untouched));
  }
  for (const [label, holder] of Object.entries(UNNAMED)) {
    const isStandard = (key: string | symbol): boolean =>
      key === "constructor" || key === Symbol.toStringTag || isNativeFunction(memberOf(holder, key));
    add(holder, label, Reflect.ownKeys(holder).filter(isStandard));
  }
  return [...found.values()];
}

function isForeign(host: Host, member: unknown, key: string | symbol, isStandardKey: boolean): boolean {
  if (typeof member !== "function") return !isStandardKey;
  if (scriptIdOf(member) >= 0) return host.isProgramFunction(member);
  if (types.isProxy(member) || !isNativeFunction(member)) return true;
  // A built-in function under a new name.
  return !isStandardKey && typeof key === "string" && !nameOf(member).endsWith(key);
}

export function listAdditions(host: Host): Addition[] {
  const additions: Addition[] = [];
  for (const { holder, label, standard } of (holders ??= listHolders())) {
    for (const key of Reflect.ownKeys(holder)) {
      if (HOST_SETTINGS.has(key as string)) continue;
      const member = memberOf(holder, key);
      if (member !== undefined && standard.get(key) === member) continue;
      const isStandardKey = standard.has(key);
      if (isForeign(host, member, key, isStandardKey))
        additions.push({
          holder,
          key,
          label,
          implicit: !isStandardKey || isCalledByLanguage(key) ? member : undefined,
        });
      else if (isStandardKey) standard.set(key, member);
    }
  }
  return additions;
}
