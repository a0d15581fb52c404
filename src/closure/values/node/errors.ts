// Node makes a class for each of its error codes, and exports none. An error keeps what its class lets it show.
import type { Session } from "../../../v8/session.ts";
import { nameOf, sourceTextOf } from "../../reflect.ts";
import type { Recipe } from "../recipe.ts";
import { variablesOf } from "./row.ts";

/** The recipe for such a class, or for a member of its prototype. */
export function errorFunction(fn: Function, session: Session): Recipe | undefined {
  const [name, prototype] = [nameOf(fn), Function.prototype];
  if (sourceTextOf(fn).startsWith("class ")) return { callee: "errorClass", args: [name], prototype, keys: ["name", "prototype"] };
  if (name === "toString") return { callee: "errorToString", args: [variablesOf(session, fn)("key")], prototype };
  if (name === "get constructor" || name === "get [kIsNodeError]") return { callee: "constant", args: [fn()], prototype };
  return undefined;
}
