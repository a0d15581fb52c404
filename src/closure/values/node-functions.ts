// Functions that Node makes on request. Each is made again by the same request.
import { callbackify, debuglog, deprecate, promisify } from "node:util";
import { Refusal } from "../../errors.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { readScopes, variableIn } from "../../v8/slots.ts";
import { nameOf, sourceTextOf } from "../reflect.ts";
import type { Recipe } from "./recipe.ts";

type Variables = (name: string) => unknown;

// Closures of one literal have the same text, which a sample shows whatever the version of Node.
const MAKERS: readonly [sample: () => Function, cook: (variables: Variables) => Omit<Recipe, "prototype">][] = [
  [() => promisify(() => {}), (variable) => ({ callee: promisify, args: [variable("original")], labels: ["<promisified>"] })],
  [() => callbackify(async () => {}), (variable) => ({ callee: callbackify, args: [variable("original")], labels: ["<callbackified>"] })],
  [() => deprecate(() => {}, ""), (variable) => ({ callee: deprecate, args: ["fn", "msg", "code"].map(variable), labels: ["<deprecated>"] })],
  [() => debuglog("closurepack"), (variable) => ({ callee: debuglog, args: [variable("set")] })],
];

/** Reads the variables that one of Node's closures has captured. */
export function variablesOf(session: Session, fn: Function): Variables {
  const holders = Array.from(readScopes(session, [fn])[0]!, ({ object }) => object).slice(0, -1);
  return (name) => {
    const holder = holders.find((each) => name in each);
    return holder && variableIn(holder, name);
  };
}

export function nodeFunction(fn: Function, session: Session): Recipe {
  const text = sourceTextOf(fn);
  for (const [makeSample, cook] of MAKERS) {
    const sample = makeSample();
    if (sourceTextOf(sample) !== text) continue;
    const keys = Reflect.ownKeys(fn).filter((key) => !Object.hasOwn(sample, key));
    return { ...cook(variablesOf(session, fn)), prototype: Reflect.getPrototypeOf(fn), keys };
  }
  throw new Refusal(`${nameOf(fn) || "a function"} from inside ${scriptOf(session, fn)!.url}`);
}
