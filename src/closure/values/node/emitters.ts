// Event emitters, and the part that streams and agents have in common with them.
import { EventEmitter } from "node:events";
import { findDescriptor, ownValue, sourceTextOf } from "../../reflect.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { hidden, refuseIf, type Rows, type Steps, typeOf } from "./row.ts";

type Listeners = Map<string | symbol, Function[]>;

const BORROWED = ["on", "addListener", "emit"] as const;
const EMITTER_KEYS = ["_events", "_eventsCount"];
const { prependListener, removeAllListeners, setMaxListeners } = EventEmitter.prototype;

function listenersOf(emitter: object): Listeners {
  const events = (ownValue(emitter, "_events") ?? {}) as object;
  const entries = Reflect.ownKeys(events).map(
    (event) => [event, [ownValue(events, event) ?? []].flat() as Function[]] as const,
  );
  return new Map(entries.filter(([, listeners]) => listeners.length > 0));
}

/** Adds the listeners around those that the class's constructor adds, which `born` shows. */
function listenerSteps(actual: Listeners, born: Listeners, on: Function): Steps {
  const steps: Steps = [];
  for (const event of born.keys()) if (!actual.has(event)) steps.push([removeAllListeners, event]);
  for (const [event, listeners] of actual) {
    const own = born.get(event)?.[0];
    const index = own ? listeners.findIndex((listener) => sourceTextOf(listener) === sourceTextOf(own)) : -1;
    if (own && index < 0) steps.push([removeAllListeners, event]);
    for (const listener of listeners.slice(0, Math.max(index, 0)).reverse())
      steps.push([prependListener, event, listener]);
    for (const listener of listeners.slice(index + 1)) steps.push([on, event, listener]);
  }
  return steps;
}

export interface EmitterPlan {
  /** For the constructor. It is called late in a cycle, so these hold nothing that leads back to the emitter. */
  options?: object;
  /** Calls to make before the listeners are added. */
  setUp?: Steps;
  /** Properties that the constructor sets and the program may have changed. */
  isPublic?: (key: string) => boolean;
}

/** The recipe for an instance of one of Node's emitter classes, all of which are plain functions. */
export function emitter(value: object, prototype: object, { options, setUp = [], isPublic }: EmitterPlan = {}): Recipe {
  const type = typeOf(prototype);
  // A subclass written with `util.inherits` may never call the constructor.
  const wasConstructed = hidden(value, "kCapture") !== undefined;
  const given = { ...options, ...(hidden(value, "kCapture") === true && { captureRejections: true }) };
  const args = Object.keys(given).length > 0 ? [given] : [];
  const sample = wasConstructed ? (Reflect.construct(type, args) as object) : {};
  const listeners = listenersOf(value);
  const limit = ownValue(value, "_maxListeners");
  const isOverLimit = [...listeners.values()].some(
    ({ length }) => length > (((limit as number) ?? EventEmitter.defaultMaxListeners) || Infinity),
  );

  const steps = [...setUp];
  // The original has had its warning.
  if (isOverLimit || limit !== undefined) steps.push([setMaxListeners, isOverLimit ? 0 : limit]);
  steps.push(...listenerSteps(listeners, listenersOf(sample), Reflect.get(prototype, "on") as Function));

  const beyond = new Set(keysBeyond(value, sample, ...EMITTER_KEYS));
  const ownKeys = Reflect.ownKeys(value);
  const keys = ownKeys.filter(
    (key) =>
      beyond.has(key) || (typeof key === "string" && isPublic?.(key)) || (isOverLimit && key === "_maxListeners"),
  );
  const missing = isOverLimit && !ownKeys.includes("_maxListeners") ? ["_maxListeners"] : [];

  // Placeholders keep the place of the properties that a subclass set before it called the constructor.
  const early = ownKeys.slice(0, Math.max(ownKeys.indexOf("_events"), 0)).filter((key) => beyond.has(key));
  const placeholders: PropertyDescriptorMap = Object.fromEntries(
    early.map((key) => [key, { writable: true, configurable: true }]),
  );
  if (
    listeners.has("newListener") &&
    listeners.get("newListener")!.length > (listenersOf(sample).get("newListener")?.length ?? 0)
  ) {
    // Those listeners have heard of the others already.
    placeholders.emit = { value: Function.prototype, configurable: true };
    missing.push("emit");
  }
  if (wasConstructed && Object.keys(placeholders).length === 0) return { callee: type, args, steps, keys, missing };
  if (wasConstructed) steps.unshift([type, ...args]);
  return { callee: Object.create, args: [prototype, placeholders], prototype, steps, keys, missing };
}

export function plainEmitter(
  value: object,
  _?: unknown,
  prototype: object = EventEmitter.prototype,
): Recipe | undefined {
  // Without listeners of its own, it has no state yet or shares that of its prototype.
  return ownValue(value, "_events") === undefined ? undefined : emitter(value, prototype);
}

/** The `_events` of a function or an object that has borrowed an emitter's methods, as an Express app has. */
export function listenerTable(table: object, holder: object): Recipe | undefined {
  if (
    ownValue(holder, "_events") !== table ||
    !BORROWED.some((name) => findDescriptor(holder, name)?.value === EventEmitter.prototype[name])
  )
    return undefined;
  refuseIf(hidden(holder, "kCapture"), "the listeners of a function that captures rejections");
  const entries = [...listenersOf(holder)].flatMap(([event, listeners]) =>
    listeners.flatMap((listener) => [event, listener]),
  );
  const labels = entries.map((_, index) => (index % 2 === 1 ? `.${String(entries[index - 1])}` : ""));
  return {
    callee: "listenerTable",
    args: [EventEmitter, ...entries],
    labels: ["", ...labels],
    prototype: null,
    keys: [],
  };
}

export const EMITTERS: Rows = { EventEmitter: plainEmitter, Stream: plainEmitter };
