import type * as inspector from "node:inspector";
import { runInThisContext } from "node:vm";
import { Refusal, SerializeError } from "../errors.ts";

export type Handle = string;
export type RemoteObject = inspector.Runtime.RemoteObject;
export type ScriptParsed = inspector.Debugger.ScriptParsedEventDataType;

/** The global of the realm that the inspector evaluates in. Under Jest it is not this module's `globalThis`. */
export const mainGlobal = runInThisContext("globalThis") as typeof globalThis;

/** The name under which evaluated code finds a lent value. */
export const LOAN = "__closurepack_loan__";
// Node sends each message through JSON.stringify.
const NO_REPLY = new Error("no reply, as happens where Object.prototype has a `toJSON`");
const ARGUMENTS_PER_CALL = 10_000;

/** Puts `value` on a global object for as long as `use` runs. */
export function lend<T>(global: object, value: unknown, use: () => T): T {
  Object.defineProperty(global, LOAN, { value, configurable: true });
  try {
    return use();
  } finally {
    Reflect.deleteProperty(global, LOAN);
  }
}

/**
 * A same-thread inspector session, which answers synchronously. It connects on first use, and `close` releases
 * every handle and breakpoint. Close it before any await, so that no other task ever sees it.
 */
export class Session {
  #connection?: inspector.Session;
  #scripts?: readonly ScriptParsed[];
  #trayHandle?: Handle;
  /** Values cross between this code and the inspector by way of this array. */
  readonly #tray: unknown[] = [];

  post<T = unknown>(method: string, params?: object): T {
    let failure: Error | null = NO_REPLY;
    let answer: unknown;
    const connection = (this.#connection ??= connect());
    try {
      connection.post(method, params, (error, result) => {
        failure = error;
        answer = result;
      });
    } catch (error) {
      failure = error as Error;
    }
    if (failure)
      throw new Refusal(`a value that the inspector fails to read (${failure.message})`, "inspector", undefined, {
        cause: failure,
      });
    return answer as T;
  }

  /** Posts a message whose answer, or failure, says nothing. */
  send(method: string, params?: object): void {
    (this.#connection ??= connect()).post(method, params);
  }

  /** Posts a message that switches some events on. They are added to the list until the session closes. */
  collect<T>(event: string, method: string, params?: object): readonly T[] {
    const events: T[] = [];
    (this.#connection ??= connect()).on(event, (message: { params: T }) => events.push(message.params));
    this.post(method, params);
    return events;
  }

  /** Gives the scripts that are loaded. */
  enableDebugger(): readonly ScriptParsed[] {
    return (this.#scripts ??= this.collect("Debugger.scriptParsed", "Debugger.enable"));
  }

  handlesOf(objects: readonly object[]): Handle[] {
    const tray = this.#tray;
    for (const object of objects) tray.push(object);
    const { result } = this.post<inspector.Runtime.GetPropertiesReturnType>("Runtime.getProperties", {
      objectId: this.#handleOfTray(),
      ownProperties: true,
    });
    tray.length = 0;
    return objects.map((_, index) => result[index]!.value!.objectId!);
  }

  /** The hidden slots of an object, such as `[[Scopes]]`, by name. */
  slotsOf(objectId: Handle): inspector.Runtime.InternalPropertyDescriptor[] {
    const params = { objectId, ownProperties: true, nonIndexedPropertiesOnly: true };
    return this.post<inspector.Runtime.GetPropertiesReturnType>("Runtime.getProperties", params).internalProperties!;
  }

  valuesOf(remotes: readonly RemoteObject[]): unknown[] {
    for (let start = 0; start < remotes.length; start += ARGUMENTS_PER_CALL) {
      const batch = remotes
        .slice(start, start + ARGUMENTS_PER_CALL)
        .map(({ objectId, value, unserializableValue }) => ({ objectId, value, unserializableValue }));
      this.post("Runtime.callFunctionOn", {
        objectId: this.#handleOfTray(),
        functionDeclaration: "function (...all) { for (let i = 0; i < all.length; i++) this[this.length] = all[i]; }",
        // The message goes through JSON.stringify, which would heed a `toJSON` added to arrays.
        arguments: Object.assign(batch, { toJSON: undefined }),
      });
    }
    return this.#tray.splice(0);
  }

  /** Every handle comes from the tray's, and so belongs to its group. */
  releaseHandles(): void {
    if (this.#trayHandle) this.post("Runtime.releaseObjectGroup", { objectGroup: LOAN });
    this.#trayHandle = undefined;
  }

  close(): void {
    this.#connection?.disconnect();
    this.#connection = this.#trayHandle = this.#scripts = undefined;
  }

  #handleOfTray(): Handle {
    return (this.#trayHandle ??= lend(mainGlobal, this.#tray, () => {
      return this.post<inspector.Runtime.EvaluateReturnType>("Runtime.evaluate", {
        expression: LOAN,
        objectGroup: LOAN,
      }).result.objectId!;
    }));
  }
}

function connect(): inspector.Session {
  try {
    const connection = new (process.getBuiltinModule("node:inspector").Session)();
    connection.connect();
    return connection;
  } catch (cause) {
    const hint = "Captured variables are read through it. Under the permission model, pass --allow-inspector.";
    throw new SerializeError("inspector", "Node denies access to the inspector", hint, [], { cause });
  }
}
