// The one shape in which every built-in type says how to make its values again.
import type { Session } from "../../v8/session.ts";
import type { Helper } from "../graph.ts";

/** All the fields hold live values, which the walk then captures in turn. */
export interface Recipe {
  /** A function that the target has, or one of the output's helpers. */
  callee: Function | Helper;
  args: unknown[];
  /** The prototype that the call gives. Left out, the callee is a constructor and is called with `new`. */
  prototype?: object | null;
  /** Methods to call on the result, each with its arguments. */
  steps?: [method: Function, ...args: unknown[]][];
  /** The own properties to capture. Default: all. */
  keys?: (string | symbol)[];
  /** Own properties that the call gives and the value lacks. */
  missing?: (string | symbol)[];
  /** How to show each argument in a path. */
  labels?: string[];
}

export type Cook = (value: never, session: Session) => Recipe;

/** The own keys of `value`, less those that a newly made one has too. */
export function keysBeyond(value: object, sample: object, ...internal: string[]): (string | symbol)[] {
  return Reflect.ownKeys(value).filter((key) => !Object.hasOwn(sample, key) && !internal.includes(String(key)));
}
