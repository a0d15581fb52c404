// Settled promises.
import { types } from "node:util";
import { Refusal } from "../../errors.ts";
import { promiseState, proxyParts } from "../../v8/hidden.ts";
import type { Session } from "../../v8/session.ts";
import { type CallShape, isNode, type Node } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { findDescriptor, inheritsFromProxy, isObject } from "../reflect.ts";
import type { Builder } from "./builder.ts";

// Node puts these on each promise while async hooks are on.
const ASYNC_HOOK_KEYS = /^Symbol\((?:async_id_symbol|trigger_async_id_symbol|kResourceStore|destroyed)\)$/;

/** False, with nothing read, for a pending promise. */
export function readPromise(nodes: Nodes, builder: Builder, session: Session, node: Node, promise: object): boolean {
  const { state, result } = promiseState(session, promise);
  if (state === "pending") return false;
  const keys = Reflect.ownKeys(promise).filter((key) => !ASYNC_HOOK_KEYS.test(String(key)));
  const labels = [`<${state}>`];
  builder.follow(node, promise, { callee: state, args: [result], labels, prototype: Promise.prototype, keys });
  const shape = node.shape as CallShape;
  // This is the hook's answer. What it swapped or dropped must not come back as a mask.
  const [held] = shape.args;
  const kept = state === "fulfilled" && isNode(held) ? nodes.liveValue(held) : undefined;
  for (const [holder, key] of masksForThen(kept, session)) {
    shape.callee = "fulfilledUnseen";
    shape.args.push(holder === kept ? held : nodes.visit(holder, node, slot("<fulfilled>.<proxy>")), key);
  }
  return true;
}

/** Fulfilling a promise reads its value's `then`. Gives each object and key to hide, so that this runs no code. */
function masksForThen(value: unknown, session: Session): [holder: object, key: string][] {
  if (!isObject(value)) return [];
  const [target, handler] = types.isProxy(value) ? proxyParts(session, value) : [];
  if (handler === null) throw new Refusal("a promise whose value is a proxy that has since been revoked");
  const [holder, key]: [object, string] = handler ? [handler, "get"] : [value, "then"];
  const found = findDescriptor(holder, key);
  const runsCode =
    types.isProxy(holder) || (found ? found.get || typeof found.value === "function" : inheritsFromProxy(holder));
  const behind = masksForThen(target, session);
  if (!runsCode) return behind;
  const own = types.isProxy(holder) ? { configurable: false } : Reflect.getOwnPropertyDescriptor(holder, key);
  if (own?.configurable ?? Reflect.isExtensible(holder)) return [[holder, key], ...behind];
  throw new Refusal(
    handler
      ? "a promise of a proxy whose handler is locked"
      : "a promise whose value has since become a locked thenable",
  );
}
