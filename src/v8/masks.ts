// Asked for an object's slots, the inspector also describes its properties, private fields and prototype. Describing
// some values reads their properties, which runs the program's getters and traps. Those are masked meanwhile.
import type { Runtime } from "node:inspector";
import { types } from "node:util";
import { Refusal } from "../errors.ts";
import { privateKeysOf, scriptIdOf, V8 } from "./natives.ts";
import { lend, LOAN, mainGlobal, type Session } from "./session.ts";

type Undo = () => unknown;

/** A read that the inspector makes and that runs the program's code. */
interface Hazard {
  read(): unknown;
  /** Undefined where a lock prevents it. */
  mask(): Undo | undefined;
}

const READ_OF_ERRORS = V8 < 13 ? ["stack", "message"] : ["name", "stack", "message"];
const MASKED = Symbol("masked");
const NO_HAZARDS: Hazard[] = [];

function replaceProperty(object: object, key: PropertyKey, value: unknown): Undo | undefined {
  const before = Reflect.getOwnPropertyDescriptor(object, key);
  if (!Reflect.defineProperty(object, key, { value, configurable: true })) return undefined;
  return () => (before ? Reflect.defineProperty(object, key, before) : Reflect.deleteProperty(object, key));
}

const propertyHazard = (object: object, key: PropertyKey): Hazard => ({
  read: () => (object as Record<PropertyKey, unknown>)[key],
  mask: () => replaceProperty(object, key, undefined),
});

/** The object or proxy that answers when `key` is read. */
function holderOf(object: object | null, key: string): object | null {
  while (object && !types.isProxy(object) && !Object.hasOwn(object, key)) object = Reflect.getPrototypeOf(object);
  return object;
}

function getterOf(holder: object, key: string): Function | undefined {
  // V8 11 formats a stack when its descriptor is asked for.
  const undo = key === "stack" ? maskStackFormatting() : undefined;
  try {
    return Reflect.getOwnPropertyDescriptor(holder, key)!.get;
  } catch {
    return undefined;
  } finally {
    undo?.();
  }
}

function readingRunsCode(object: object, key: string): boolean {
  const holder = holderOf(object, key);
  if (!holder || types.isProxy(holder)) return holder !== null;
  const getter = getterOf(holder, key);
  // V8 14 leaves an error's own getters alone, and every version since 12 has one of its own for `stack`.
  return getter !== undefined && !(holder === object && (V8 >= 14 || (key === "stack" && isStackGetter(getter))));
}

const isStackGetter = (getter: Function): boolean =>
  !types.isProxy(getter) && scriptIdOf(getter) < 0 && Reflect.getOwnPropertyDescriptor(getter, "name")?.value === "";

/** What describing a value runs, apart from the formatting of a stack. */
function hazardsOfValue(value: unknown): Hazard[] {
  if (typeof value !== "object" || value === null || types.isProxy(value)) return NO_HAZARDS;
  let keys: string[];
  if (types.isNativeError(value)) keys = READ_OF_ERRORS;
  // V8 11 looks at these to tell whether an object is like an array.
  else if (V8 >= 12 || Array.isArray(value)) return NO_HAZARDS;
  else if (types.isArgumentsObject(value)) keys = ["length"];
  else if (holderOf(value, "splice")) keys = Object.hasOwn(value, "length") ? ["splice", "length"] : ["splice"];
  else return NO_HAZARDS;
  return keys.filter((key) => readingRunsCode(value, key)).map((key) => propertyHazard(value, key));
}

/** Listing an object's own keys goes on to list those of a proxy that it inherits from. */
function inheritedProxyHazard(object: object): Hazard | undefined {
  let open: object | undefined;
  for (let link: object | null = object; link; link = Reflect.getPrototypeOf(link)) {
    if (!types.isProxy(link)) open = Reflect.isExtensible(link) ? link : open;
    else {
      const [proxy, prototype] = [link, open && Reflect.getPrototypeOf(open)];
      return {
        read: () => Reflect.ownKeys(proxy),
        mask: () =>
          open && Reflect.setPrototypeOf(open, null) ? () => Reflect.setPrototypeOf(open!, prototype!) : undefined,
      };
    }
  }
  return undefined;
}

/** V8 formats a stack when it is first read, by calling this hook or the error's getters. It tries again later. */
function maskStackFormatting(): Undo | undefined {
  return replaceProperty(mainGlobal.Error, "prepareStackTrace", () => {
    throw MASKED;
  });
}

/** Runs the read where the engine stops it at its first side effect. */
function hasEffects(session: Session, { read }: Hazard): boolean {
  // V8 11 counts the usual way to pass a trap on as an effect.
  const undo = replaceProperty(mainGlobal.Reflect, "get", (target: never, key: never) => target[key]);
  try {
    const params = { expression: `try { ${LOAN}(); } catch {} 0`, throwOnSideEffect: true };
    const evaluate = (): Runtime.EvaluateReturnType => session.post("Runtime.evaluate", params);
    return lend(mainGlobal, read, evaluate).exceptionDetails !== undefined;
  } finally {
    undo?.();
  }
}

/** Runs `describe`, which has the inspector list the object's slots, so that the program cannot notice. */
export function masked<T>(session: Session, object: object, describe: () => T): T {
  const shown: unknown[] = [Reflect.getPrototypeOf(object)];
  const hazards: Hazard[] = [];
  // The `this` of a bound function or of a generator may be an error.
  let showsStack = typeof object !== "function" || scriptIdOf(object) < 0;
  for (const key of Reflect.ownKeys(object)) {
    showsStack ||= key === "stack";
    // The engine computes these, for a sloppy function, by a walk of the call stack.
    if (key === "caller" || key === "arguments" || (key === "stack" && V8 < 12)) continue;
    const { value, get } = Reflect.getOwnPropertyDescriptor(object, key)!;
    // It takes a getter with no source for a harmless one of its own, and calls it.
    if (get && scriptIdOf(get) < 0 && !isStackGetter(get)) hazards.push(propertyHazard(object, key));
    else if (typeof value === "object") shown.push(value);
  }
  for (const key of privateKeysOf(object)) shown.push((object as Record<symbol, unknown>)[key]);
  for (const value of shown) {
    if (typeof value !== "object") continue;
    showsStack ||= types.isNativeError(value);
    hazards.push(...hazardsOfValue(value));
  }
  const inherited = inheritedProxyHazard(object);
  if (inherited) hazards.push(inherited);
  if (hazards.length === 0 && !showsStack) return describe();

  const undos = [maskStackFormatting()];
  try {
    for (const hazard of hazards) {
      undos.push(hazard.mask());
      if (undos.at(-1) || !hasEffects(session, hazard)) continue;
      const hint = "Leave the property configurable and its object unlocked, or have the value rebuilt with `replace`.";
      throw new Refusal("a function that cannot be read without running a getter or trap", "unsupported", hint);
    }
    return describe();
  } finally {
    for (const undo of undos.reverse()) undo?.();
  }
}

/** A `this` cannot be masked, since only its description shows which object it is. Refuses one that has noticed. */
export function checkReceiver(session: Session, receiver: unknown): void {
  if (!hazardsOfValue(receiver).some((hazard) => hasEffects(session, hazard))) return;
  const hint = "This version of V8 has run it. Use an arrow function that captures the object instead.";
  throw new Refusal("a `this` that cannot be read without running a getter or trap", "unsupported", hint);
}
