// The web's events: targets, abort signals and their reasons.
import { keysBeyond, type Recipe } from "../recipe.ts";
import { builtIn, hidden, readAll, refuseIf, type Rows, type Steps } from "./row.ts";

/** A link in Node's list of the listeners for one type of event. */
interface Link {
  next?: Link;
  listener: object;
  once: boolean;
  capture: boolean;
  passive: boolean;
  weak: boolean;
}

function listenerSteps(target: object): Steps {
  const steps: Steps = [];
  const handlers = hidden<Map<string, { handler: unknown }>>(target, "kHandlers");
  for (const [type, first] of hidden<Map<string, Link>>(target, "kEvents") ?? []) {
    for (let link = first.next; link; link = link.next) {
      const { listener, once, capture, passive, weak } = link;
      refuseIf(weak, "an AbortSignal that one of Node's operations is waiting on");
      const handler = handlers?.get(type);
      if (listener === handler)
        steps.push([Reflect.getOwnPropertyDescriptor(AbortSignal.prototype, "onabort")!.set!, handler.handler]);
      else steps.push([EventTarget.prototype.addEventListener, type, listener, { once, capture, passive }]);
    }
  }
  return steps;
}

function withListeners(target: object, sample: EventTarget, recipe: Recipe): Recipe {
  const { getMaxListeners, setMaxListeners } = builtIn("node:events");
  const limit = hidden<number>(target, "events.maxEventTargetListeners");
  const steps = listenerSteps(target);
  if (limit !== getMaxListeners(sample)) steps.unshift([setMaxListeners, limit, target]);
  return { ...recipe, steps, keys: keysBeyond(target, sample).filter((key) => !SIGNAL_KEY.test(String(key))) };
}

const SIGNAL_KEY = /^Symbol\(k(?:Timeout|SourceSignals|DependantSignals|ResultSignalWeakRef|Following|WeakRef)\)$/;

const liveSignals = (value: AbortSignal, name: string): AbortSignal[] =>
  [...(hidden<Set<WeakRef<AbortSignal>>>(value, name) ?? [])].flatMap((ref) => ref.deref() ?? []);

function signal(value: AbortSignal, _: unknown, prototype: object): Recipe {
  const { aborted, reason } = readAll(prototype, value, "aborted reason");
  refuseIf(!aborted && hidden(value, "kTimeout"), "an AbortSignal with a running timeout");
  // One that follows no signal is never aborted, unless its controller is captured too and takes it over.
  const recipe: Recipe = aborted
    ? { callee: AbortSignal.abort, args: [reason], labels: [".reason"], prototype }
    : { callee: "anySignal", args: liveSignals(value, "kSourceSignals"), prototype };
  return withListeners(value, new AbortController().signal, recipe);
}

function controller(value: AbortController, _: unknown, prototype: object): Recipe {
  const own = Reflect.get(prototype, "signal", value) as AbortSignal;
  const { aborted, reason } = readAll(AbortSignal.prototype, own, "aborted reason");
  const keys = keysBeyond(value, new AbortController());
  // Aborting calls the listeners of the signal and of those that follow it, so a step that does nothing reaches them.
  const steps: Steps = [[Function.prototype, own, ...liveSignals(own, "kDependantSignals")]];
  if (!aborted) return { callee: AbortController, args: [], keys, steps };
  return {
    callee: "abortedController",
    args: [AbortController, reason],
    labels: ["", ".signal.reason"],
    prototype,
    keys,
    steps,
  };
}

function exception(value: object, _: unknown, prototype: object): Recipe {
  const { message, name } = readAll(prototype, value, "message name");
  return { callee: DOMException, args: [message, name] };
}

export const EVENT_TARGETS: Rows = {
  EventTarget: (target: EventTarget) =>
    hidden(target, "events.maxEventTargetListeners") === undefined
      ? undefined
      : withListeners(target, new EventTarget(), { callee: EventTarget, args: [] }),
  AbortSignal: signal,
  AbortController: controller,
  DOMException: exception,
};
