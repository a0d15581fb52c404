// The prototypes of Node's coded errors. The errors themselves are read like any other.
import type { Session } from "../../../v8/session.ts";
import { scriptOf } from "../../../v8/scripts.ts";
import { ownValue } from "../../reflect.ts";
import type { Recipe } from "../recipe.ts";
import { typeOf, variablesOf } from "./row.ts";

/** The recipe for the prototype of an error such as `ERR_INVALID_ARG_TYPE`, which no export leads to. */
export function codedErrorPrototype(object: object, base: object, session: Session): Recipe | undefined {
  const toString = ownValue(object, "toString");
  if (typeof toString !== "function" || scriptOf(session, toString)?.url !== "node:internal/errors") return undefined;
  return {
    callee: "codedErrorPrototype",
    args: [typeOf(base), variablesOf(session, toString)("key")],
    prototype: base,
    keys: [],
  };
}
