// `collator.compare` and `formatter.format` are native functions that hold their object where nothing can read it.
import type { Runtime } from "node:inspector";
import type { Session } from "../../../v8/session.ts";
import { nameOf, succeeds } from "../../reflect.ts";
import type { Recipe } from "../recipe.ts";

function instancesOf(prototype: object, session: Session): object[] {
  const [prototypeObjectId] = session.handlesOf([prototype]);
  const { objects } = session.post<Runtime.QueryObjectsReturnType>("Runtime.queryObjects", { prototypeObjectId });
  return session.valuesOf([objects])[0] as object[];
}

/** Searches the heap for the one object that hands out this very function. Each search collects garbage. */
export function intlMethod(fn: Function, session: Session): Recipe | undefined {
  if (nameOf(fn) !== "") return undefined;
  const makers = [
    [Intl.Collator, "compare"],
    [Intl.NumberFormat, "format"],
    [Intl.DateTimeFormat, "format"],
  ] as const;
  for (const [type, key] of makers.filter(([, name]) => (name === "compare") === (fn.length === 2))) {
    const methodOf = (object: object): unknown => Reflect.get(type.prototype, key, object);
    const owner = instancesOf(type.prototype, session).find(
      (each) => succeeds(() => methodOf(each)) && methodOf(each) === fn,
    );
    if (owner)
      return {
        callee: "inherited",
        args: [type, key, owner],
        prototype: Function.prototype,
        keys: Reflect.ownKeys(fn).slice(2),
      };
  }
  return undefined;
}
