// Node makes a class for each of its error codes, and exports none. An error keeps what its class lets it show.
import { basename } from "node:path";
import type { Session } from "../../../v8/session.ts";
import { nameOf, ownValue, sourceTextOf } from "../../reflect.ts";
import type { Recipe } from "../recipe.ts";
import { type Rows, variablesOf } from "./row.ts";

/** The recipe for such a class, or for a member of its prototype. */
export function errorFunction(fn: Function, session: Session): Recipe | undefined {
  const [name, prototype] = [nameOf(fn), Function.prototype];
  if (sourceTextOf(fn).startsWith("class "))
    return { callee: "errorClass", args: [name], prototype, keys: ["name", "prototype"] };
  if (name === "toString") return { callee: "errorToString", args: [variablesOf(session, fn)("key")], prototype };
  if (name === "get constructor" || name === "get [kIsNodeError]")
    return { callee: "constant", args: [fn()], prototype };
  return undefined;
}

/** These give the frame's receiver and function, which would pull in all that they reach. */
const OPAQUE_METHODS = new Set(["getThis", "getFunction"]);

/** A stack frame, such as `depd` keeps for each deprecation. It loses its folder, which is this machine's. */
function callSite(site: object, _: unknown, prototype: object): Recipe {
  const call = (method: string): unknown => Reflect.apply(ownValue(prototype, method) as Function, site, []);
  const path = String(call("getFileName"));
  const answerTo = (method: string): unknown => {
    const answer = OPAQUE_METHODS.has(method) ? undefined : call(method);
    return typeof answer === "string" ? answer.replaceAll(path, basename(path)) : answer;
  };
  const methods = Object.getOwnPropertyNames(prototype).filter((key) => key !== "constructor");
  return {
    callee: "callSite",
    args: [Object.fromEntries(methods.map((method) => [method, answerTo(method)]))],
    prototype,
  };
}

export const STACK_FRAMES: Rows = { CallSite: callSite };
