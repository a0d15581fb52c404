import type { Session } from "./session.ts";

/** One link of a scope chain. `object` holds copies of the variables, or is the object of a `with` or the global. */
export interface ScopeEntry {
  description: string;
  object: Record<string, unknown>;
}

/** The hidden slots that closurepack reads. Each is present only on its own type of object. */
export interface Slots {
  TargetFunction: Function;
  BoundThis: unknown;
  BoundArgs: unknown[];
  Target: object | null;
  Handler: object | null;
  PromiseState: "pending" | "fulfilled" | "rejected";
  PromiseResult: unknown;
  Entries: ArrayLike<{ key?: unknown; value: unknown }>;
  IteratorKind: "keys" | "values" | "entries";
  IteratorIndex: number;
  IteratorHasMore: boolean;
  GeneratorState: "suspended" | "running" | "closed";
  GeneratorFunction: Function;
  GeneratorReceiver: unknown;
  GeneratorLocation: { lineNumber: number; columnNumber: number };
  Scopes: ArrayLike<ScopeEntry>;
}

/** Reads the named slots of each object, with the handles going in and out in one batch each way. */
function readSlotsOfAll<K extends keyof Slots>(
  session: Session,
  objects: readonly object[],
  names: readonly K[],
): Pick<Slots, K>[] {
  const labels = names.map((name) => `[[${name}]]`);
  const remotes = session.handlesOf(objects).flatMap((handle) => {
    const slots = session.slotsOf(handle);
    return labels.map((label) => slots.find((slot) => slot.name === label)?.value ?? { type: "undefined" });
  });
  const values = session.valuesOf(remotes);
  let next = 0;
  return objects.map(() => {
    const slots: Record<string, unknown> = {};
    for (const name of names) slots[name] = values[next++];
    return slots as Pick<Slots, K>;
  });
}

export function readSlots<K extends keyof Slots>(session: Session, object: object, ...names: K[]): Pick<Slots, K> {
  return readSlotsOfAll(session, [object], names)[0]!;
}

/** The scope chain of each function, innermost first. */
export function readScopes(session: Session, functions: readonly Function[]): ArrayLike<ScopeEntry>[] {
  return functions.length === 0 ? [] : readSlotsOfAll(session, functions, ["Scopes"]).map(({ Scopes }) => Scopes);
}

/** Stands for a `let`, `const` or `this` that has not been initialised. */
export const UNINITIALISED = Symbol("uninitialised");

/** Before V8 12, an uninitialised variable reads as `undefined` in a scope entry. */
export const ENTRIES_SHOW_UNINITIALISED = Number.parseInt(process.versions.v8, 10) >= 12;

export function variableIn(variables: Record<string, unknown>, name: string): unknown {
  try {
    return variables[name];
  } catch {
    return UNINITIALISED;
  }
}

/** The own keys of a typed array that are not indices. `Reflect.ownKeys` would make a string for every element. */
export function namedKeysOf(session: Session, array: object): (string | symbol)[] {
  const params = { objectId: session.handlesOf([array])[0], ownProperties: true, nonIndexedPropertiesOnly: true };
  const { result } = session.post<{ result: { name: string }[] }>("Runtime.getProperties", params);
  return [
    ...result.map(({ name }) => name).filter((name) => Object.hasOwn(array, name)),
    ...Object.getOwnPropertySymbols(array),
  ];
}
