// Asynchronous context, and diagnostics channels.
import { types } from "node:util";
import { nameOf, ownValue } from "../../reflect.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { builtIn, hidden, refuseIf, type Rows, type Steps, typeOf } from "./row.ts";

function storage(value: object): Recipe {
  const { AsyncLocalStorage } = builtIn("node:async_hooks");
  const [defaultValue, name] = [hidden(value, "#defaultValue"), hidden(value, "#name")];
  refuseIf(
    !Object.is(AsyncLocalStorage.prototype.getStore.call(value), defaultValue),
    "an AsyncLocalStorage from inside one of its contexts",
  );
  const args = defaultValue === undefined && name === undefined ? [] : [{ defaultValue, name }];
  return { callee: AsyncLocalStorage, args, keys: keysBeyond(value, new AsyncLocalStorage()) };
}

const RESOURCE_KEY = /^Symbol\((?:context_frame|async_id_symbol|trigger_async_id_symbol|destroyed|kResourceStore)\)$/;

/** A storage that has been left keeps its default value in the frame. */
function storesIn(frame: unknown): unknown[] {
  const entries = types.isMap(frame) ? [...(frame as Map<object, unknown>)] : [];
  return entries.filter(([owner, store]) => store !== hidden(owner, "#defaultValue")).map(([, store]) => store);
}

function resource(value: object): Recipe {
  const frame = hidden(value, "context_frame");
  const stores = Object.getOwnPropertySymbols(value).filter(({ description }) => description === "kResourceStore");
  const held = [...stores.map((key) => ownValue(value, key)), ...storesIn(frame)];
  refuseIf(
    held.some((store) => store !== undefined),
    "an AsyncResource that holds the store of an AsyncLocalStorage",
  );
  // Node hands the type to async hooks and then forgets it.
  const type = nameOf(typeOf(Reflect.getPrototypeOf(value)!)) || "AsyncResource";
  const keys = Reflect.ownKeys(value).filter((key) => !RESOURCE_KEY.test(String(key)));
  return { callee: builtIn("node:async_hooks").AsyncResource, args: [type], keys };
}

function channel(value: object, _: unknown, prototype: object): Recipe {
  const { channel: named, subscribe, unsubscribe } = builtIn("node:diagnostics_channel");
  const name = ownValue(value, "name");
  refuseIf(
    (ownValue(value, "_stores") as Map<unknown, unknown> | undefined)?.size,
    "a diagnostics channel with a bound store",
  );
  const subscribers = (ownValue(value, "_subscribers") ?? []) as unknown[];
  // The channel is the process's, so a package that the target imports may have subscribed already.
  const steps: Steps = [unsubscribe, subscribe].flatMap((method) =>
    subscribers.map((each): Steps[number] => [method, name, each]),
  );
  return {
    callee: named,
    args: [name],
    prototype,
    steps,
    keys: keysBeyond(value, {}, "name", "_subscribers", "_stores", "_index"),
  };
}

const TRACED_EVENTS = ["start", "end", "asyncStart", "asyncEnd", "error"];

function tracing(value: object, _: unknown, prototype: object): Recipe {
  const channels = TRACED_EVENTS.map((event) => ownValue(value, event) ?? Reflect.get(prototype, event, value));
  const args = [builtIn("node:diagnostics_channel").tracingChannel, ...channels];
  return { callee: "tracingChannel", args, prototype, keys: keysBeyond(value, {}, ...TRACED_EVENTS) };
}

export const CONTEXT: Rows = {
  AsyncLocalStorage: storage,
  AsyncResource: resource,
  Channel: channel,
  ActiveChannel: channel,
  TracingChannel: tracing,
};
