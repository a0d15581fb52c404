// Functions that Node or the engine makes on request. Each is made again by the same request.
import { EventEmitter } from "node:events";
import { callbackify, debuglog, deprecate, promisify } from "node:util";
import { ensure } from "../../../collections.ts";
import { Refusal } from "../../../errors.ts";
import { scriptOf } from "../../../v8/scripts.ts";
import type { Session } from "../../../v8/session.ts";
import { nameOf, ownValue, sourceTextOf } from "../../reflect.ts";
import { boundFunction, boundParts } from "../bound.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { errorFunction } from "./errors.ts";
import { intlMethod } from "./intl.ts";
import { builtIn, type Variables, variablesOf } from "./row.ts";

type Maker = [sample: () => Function, cook: (variables: Variables, fn: Function) => Recipe];

const onceSample = (): Function => new EventEmitter().once("", () => {}).rawListeners("")[0]!;

function once(variable: Variables, fn: Function): Recipe {
  const args = ["target", "type", "listener"].map(variable);
  if (variable("fired")) throw new Refusal("a `once` listener that has been called");
  return {
    callee: "once",
    args,
    labels: ["<emitter>", "", ".listener"],
    prototype: Function.prototype,
    keys: keysBeyond(fn, function () {}),
  };
}

// Closures of one literal have the same text, which a sample shows whatever the version of Node.
const MAKERS: readonly Maker[] = [
  [
    () => promisify(() => {}),
    (variable) => ({ callee: promisify, args: [variable("original")], labels: ["<promisified>"] }),
  ],
  [
    () => callbackify(async () => {}),
    (variable) => ({ callee: callbackify, args: [variable("original")], labels: ["<callbackified>"] }),
  ],
  [
    () => deprecate(() => {}, ""),
    (variable) => ({ callee: deprecate, args: ["fn", "msg", "code"].map(variable), labels: ["<deprecated>"] }),
  ],
  [() => debuglog("closurepack"), (variable) => ({ callee: debuglog, args: [variable("set")] })],
  [onceSample, once],
  [
    () => builtIn("node:async_hooks").AsyncResource.bind(() => {}),
    (variable) => ({
      callee: "invoke",
      args: [builtIn("node:async_hooks").AsyncResource.prototype.bind, variable("resource"), variable("fn")],
      labels: ["", "<async resource>", "<bound function>"],
    }),
  ],
];

const samples = new Map<() => Function, Function>();

function nodeClosure(fn: Function, session: Session): Recipe {
  const { url } = scriptOf(session, fn)!;
  const member = url === "node:internal/errors" && errorFunction(fn, session);
  if (member) return member;
  const text = sourceTextOf(fn);
  for (const [makeSample, cook] of MAKERS) {
    const sample = ensure(samples, makeSample, makeSample);
    if (sourceTextOf(sample) !== text) continue;
    // A wrapper takes its name and length from a function that may be only a shell when it is wrapped.
    const keys = Reflect.ownKeys(fn).filter((key) => !Object.hasOwn(sample, key) || key === "name" || key === "length");
    return { prototype: Function.prototype, keys, ...cook(variablesOf(session, fn), fn) };
  }
  throw new Refusal(`${nameOf(fn) ? `the function ${nameOf(fn)}` : "a function"} from inside ${url}`);
}

/** The recipe for a function that has no source in the program. Undefined for a native one that cannot be made. */
export function hostFunction(fn: Function, session: Session): Recipe | undefined {
  if (scriptOf(session, fn)) return nodeClosure(fn, session);
  const parts = boundParts(session, fn);
  // The engine names a WebAssembly export by its index.
  if (!parts && /^\d+$/.test(nameOf(fn))) throw new Refusal("a WebAssembly function");
  if (!parts) return intlMethod(fn, session);
  // Before Node 24, `once` binds a function to a record of these variables.
  const [target, receiver] = parts;
  const isOnce = nameOf(target) === "onceWrapper" && scriptOf(session, target)?.url === "node:events";
  return isOnce ? once((name) => ownValue(receiver, name), fn) : boundFunction(fn, parts);
}
