// What the rows for Node's classes share. A row may read Node's internals, but rebuilds through the public API alone.
import { Refusal } from "../../../errors.ts";
import { privateKeysOf } from "../../../v8/natives.ts";
import type { Session } from "../../../v8/session.ts";
import { readScopes, variableIn } from "../../../v8/slots.ts";
import { ownValue } from "../../reflect.ts";
import type { Recipe } from "../recipe.ts";

/** Gives undefined for an object that is ordinary after all. `prototype` is that of the class that the row is for. */
export type Row = (value: never, session: Session, prototype: object) => Recipe | undefined;
/** By the name of the class. */
export type Rows = Record<string, Row>;
export type Steps = NonNullable<Recipe["steps"]>;

/** One of Node's modules. A row loads it only when it meets an instance, and by then the program has loaded it. */
export const builtIn: typeof process.getBuiltinModule = (id: string) => process.getBuiltinModule(id) as never;

/** What Node keeps in a private field or under a symbol. The names are those that its versions use. */
export function hidden<T = unknown>(object: object, ...names: string[]): T | undefined {
  const keys = [...Object.getOwnPropertySymbols(object), ...privateKeysOf(object)];
  const key = keys.find(({ description }) => names.includes(description!));
  return key && (object as Record<symbol, T>)[key];
}

/** The named accessors of a built-in class, read past any override. */
export function readAll(prototype: object, object: object, names: string): Record<string, unknown> {
  return Object.fromEntries(names.split(" ").map((name) => [name, Reflect.get(prototype, name, object)]));
}

export const typeOf = (prototype: object): Function => ownValue(prototype, "constructor") as Function;

export function refuseIf(condition: unknown, what: string): void {
  if (condition) throw new Refusal(what);
}

export type Variables = (name: string) => unknown;

/** Reads the variables that one of Node's closures has captured. */
export function variablesOf(session: Session, fn: Function): Variables {
  const holders = Array.from(readScopes(session, [fn])[0]!, ({ object }) => object).slice(0, -1);
  return (name) => {
    const holder = holders.find((each) => name in each);
    return holder && variableIn(holder, name);
  };
}
