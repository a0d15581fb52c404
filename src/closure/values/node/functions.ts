// Functions that Node or the engine makes on request. Each is made again by the same request.
import { EventEmitter } from "node:events";
import { callbackify, debuglog, deprecate, promisify, types } from "node:util";
import { ensure } from "../../../collections.ts";
import { Refusal } from "../../../errors.ts";
import { scriptOf } from "../../../v8/scripts.ts";
import type { Session } from "../../../v8/session.ts";
import { findDescriptor, inheritsFromProxy, nameOf, ownValue, sourceTextOf } from "../../reflect.ts";
import { boundFunction, boundParts } from "../bound.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { errorFunction } from "./errors.ts";
import { intlMethod } from "./intl.ts";
import { builtIn, type Variables, variablesOf } from "./row.ts";

type Maker = [sample: () => Function, cook: (variables: Variables, fn: Function, session: Session) => Recipe];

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

/** Node's wrappers copy the properties of what they wrap, as these are on the target and not as they once were. */
function wrapper(wrap: Function, original: Function, fn: Function, label: string, ...rest: unknown[]): Recipe {
  const wouldNotice =
    types.isProxy(original) || inheritsFromProxy(original) || findDescriptor(original, promisify.custom) !== undefined;
  if (wouldNotice) return { callee: "wrapUnseen", args: [wrap, original, ...rest], labels: ["", label] };
  const missing = Reflect.ownKeys(original).filter(
    (key) => !Object.hasOwn(fn, key) && key !== "caller" && key !== "arguments",
  );
  return { callee: wrap, args: [original, ...rest], labels: [label], missing };
}

function deprecated(variable: Variables, fn: Function, session: Session): Recipe {
  const warning = variablesOf(session, variable("emitDeprecationWarning") as Function);
  const [original, label] = [variable("fn") as Function, "<deprecated>"];
  const hasWarned = warning("warned") || (warning("codesWarned") as Set<unknown>).has(warning("code"));
  const recipe: Recipe = hasWarned
    ? { callee: "forwarder", args: [original], labels: [label] }
    : wrapper(deprecate, original, fn, label, warning("msg"), warning("code"));
  // Both prototypes depend on an option, so they are always set.
  return { ...recipe, prototype: null, keys: Reflect.ownKeys(fn), missing: [] };
}

// Closures of one literal have the same text, which a sample shows whatever the version of Node.
const MAKERS: readonly Maker[] = [
  [
    () => promisify(() => {}),
    (variable, fn) => wrapper(promisify, variable("original") as Function, fn, "<promisified>"),
  ],
  [
    () => callbackify(async () => {}),
    (variable, fn) => wrapper(callbackify, variable("original") as Function, fn, "<callbackified>"),
  ],
  [() => deprecate(() => {}, ""), deprecated],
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
    return { prototype: Function.prototype, keys, ...cook(variablesOf(session, fn), fn, session) };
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
