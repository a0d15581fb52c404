// The channel under Node's inspector `Session`. That class parses every message, which adds a third to the cost of
// reading a closure, and writes each with `JSON.stringify`, which would call a `toJSON` added to the built-ins.
import { SerializeError } from "../errors.ts";
import { privateKeysOf } from "./natives.ts";

/** It answers before `dispatch` returns. */
export interface Connection {
  dispatch(message: string): void;
  disconnect(): void;
}

type Connect = new (onMessage: (message: string) => void) => Connection;
let NodesConnection: Connect | undefined;

function findConnectionClass(): Connect {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  const key = privateKeysOf(session).find(({ description }) => description === "#connection")!;
  const { constructor } = Reflect.get(session, key) as Connection;
  session.disconnect();
  return constructor as Connect;
}

export function connect(onMessage: (message: string) => void): Connection {
  try {
    return new (NodesConnection ??= findConnectionClass())(onMessage);
  } catch (cause) {
    const hint = "Captured variables are read through it. Under the permission model, pass --allow-inspector.";
    throw new SerializeError("inspector", "Node denies access to the inspector", hint, [], { cause });
  }
}

export function toJson(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${entries.map(([key, each]) => `"${key}":${toJson(each)}`).join()}}`;
}
