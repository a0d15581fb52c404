import { masked } from "./masks.ts";
import { V8 } from "./natives.ts";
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
  GeneratorState: "suspended" | "running" | "closed";
  GeneratorFunction: Function;
  GeneratorReceiver: unknown;
  GeneratorLocation: { lineNumber: number; columnNumber: number };
  Scopes: ArrayLike<ScopeEntry>;
}

export function readSlots<K extends keyof Slots>(session: Session, object: object, ...names: K[]): Pick<Slots, K> {
  const slots = masked(session, object, () => session.slotsOf(session.handlesOf([object])[0]!));
  const values = session.valuesOf(
    names.map((name) => slots.find((slot) => slot.name === `[[${name}]]`)?.value ?? { type: "undefined" }),
  );
  return Object.fromEntries(names.map((name, index) => [name, values[index]])) as Pick<Slots, K>;
}

/** The scope chain of each function, innermost first. */
export function readScopes(session: Session, functions: readonly Function[]): ArrayLike<ScopeEntry>[] {
  return functions.length === 0 ? [] : (session.scopeListsOf(functions, masked) as ArrayLike<ScopeEntry>[]);
}

/** Stands for a `let`, `const` or `this` that has not been initialised. */
export const UNINITIALISED = Symbol("uninitialised");

/** Before V8 12, an uninitialised variable reads as `undefined` in a scope entry. */
export const ENTRIES_SHOW_UNINITIALISED = V8 >= 12;

export function variableIn(variables: Record<string, unknown>, name: string): unknown {
  try {
    return variables[name];
  } catch {
    return UNINITIALISED;
  }
}
