import type * as inspector from "node:inspector";
import { runInThisContext } from "node:vm";
import { Refusal } from "../errors.ts";
import { connect, type Connection, toJson } from "./connection.ts";
import { beforeListing } from "./litter.ts";

export type Handle = string;
export type RemoteObject = inspector.Runtime.RemoteObject;

/** The global of the realm that the inspector evaluates in. Under Jest it is not this module's `globalThis`. */
export const mainGlobal = runInThisContext("globalThis") as typeof globalThis;

/** The name under which evaluated code finds a lent value. */
export const LOAN = "__closurepack_loan__";
const ARGUMENTS_PER_CALL = 10_000;
const APPEND_TO_TRAY = "function (...all) { for (let i = 0; i < all.length; i++) this[this.length] = all[i]; }";
// A quote inside a string is escaped, so no text of the program's can look like these.
const HANDLE = '"objectId":"';
const SCOPE_LIST = '"subtype":"internal#scopeList"';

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
  #connection?: Connection;
  #reply = "";
  #scripts?: readonly string[];
  /** The events of each kind that is collected, by how their text starts. */
  readonly #events = new Map<string, string[]>();
  #trayHandle?: Handle;
  /** Values cross between this code and the inspector by way of this array. */
  readonly #tray: unknown[] = [];

  post<T = unknown>(method: string, params: object = {}): T {
    return (JSON.parse(this.#ask(method, toJson(params))) as { result: T }).result;
  }

  /** Posts a message whose answer, or failure, says nothing. `params` is JSON. */
  send(method: string, params = "{}"): void {
    this.#reply = "";
    (this.#connection ??= connect(this.#receive)).dispatch(`{"id":1,"method":"${method}","params":${params}}`);
  }

  /** Posts a message that switches some events on. Their JSON is added to the list until the session closes. */
  collect(event: string, method: string, params?: object): readonly string[] {
    const events: string[] = [];
    this.#events.set(`{"method":"${event}"`, events);
    this.post(method, params);
    return events;
  }

  /** Gives an event for each script that is loaded. */
  enableDebugger(): readonly string[] {
    if (!this.#scripts) beforeListing();
    return (this.#scripts ??= this.collect("Debugger.scriptParsed", "Debugger.enable"));
  }

  handlesOf(objects: readonly object[]): Handle[] {
    const tray = this.#tray;
    for (const object of objects) tray.push(object);
    try {
      const reply = this.#propertiesOf(this.#handleOfTray());
      let at = 0;
      return objects.map(() => handleAt(reply, (at = reply.indexOf(HANDLE, at + 1))));
    } finally {
      tray.length = 0;
    }
  }

  /** The hidden slots of an object, such as `[[Target]]`, by name. */
  slotsOf(objectId: Handle): inspector.Runtime.InternalPropertyDescriptor[] {
    const params = { objectId, ownProperties: true, nonIndexedPropertiesOnly: true };
    return this.post<inspector.Runtime.GetPropertiesReturnType>("Runtime.getProperties", params).internalProperties!;
  }

  /** The `[[Scopes]]` of each function. `around` surrounds each description. */
  scopeListsOf(
    functions: readonly Function[],
    around: (session: Session, fn: Function, describe: () => string) => string,
  ): unknown[] {
    const lists = this.handlesOf(functions).map((handle, index) => {
      const reply = around(this, functions[index]!, () => this.#propertiesOf(handle));
      const list = reply.lastIndexOf(SCOPE_LIST);
      return list < 0 ? "{}" : `{${HANDLE}${handleAt(reply, reply.indexOf(HANDLE, list))}"}`;
    });
    return this.#fetch(lists);
  }

  valuesOf(remotes: readonly RemoteObject[]): unknown[] {
    return this.#fetch(
      remotes.map(({ objectId, value, unserializableValue }) => toJson({ objectId, value, unserializableValue })),
    );
  }

  /** Every handle comes from the tray's, and so belongs to its group. */
  releaseHandles(): void {
    if (this.#trayHandle) this.post("Runtime.releaseObjectGroup", { objectGroup: LOAN });
    this.#trayHandle = undefined;
  }

  close(): void {
    this.#connection?.disconnect();
    this.#connection = this.#trayHandle = this.#scripts = undefined;
    this.#events.clear();
  }

  readonly #receive = (message: string): void => {
    if (message.startsWith('{"id"')) this.#reply = message;
    else this.#events.get(message.slice(0, message.indexOf(",")))?.push(message);
  };

  #ask(method: string, params: string): string {
    this.send(method, params);
    if (this.#reply.startsWith('{"id":1,"result"')) return this.#reply;
    const cause = new Error(/"message":"(.*?)"[,}]/.exec(this.#reply)?.[1] ?? "no reply");
    throw new Refusal(`a value that the inspector fails to read (${cause.message})`, "inspector", undefined, { cause });
  }

  #propertiesOf(handle: Handle): string {
    return this.#ask("Runtime.getProperties", `{${HANDLE}${handle}","ownProperties":true}`);
  }

  /** `remotes` are the protocol's call arguments, as JSON. */
  #fetch(remotes: readonly string[]): unknown[] {
    for (let start = 0; start < remotes.length; start += ARGUMENTS_PER_CALL) {
      const batch = remotes.slice(start, start + ARGUMENTS_PER_CALL).join();
      this.#ask(
        "Runtime.callFunctionOn",
        `{${HANDLE}${this.#handleOfTray()}","functionDeclaration":"${APPEND_TO_TRAY}","arguments":[${batch}]}`,
      );
    }
    return this.#tray.splice(0);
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

function handleAt(reply: string, key: number): Handle {
  const start = key + HANDLE.length;
  return reply.slice(start, reply.indexOf('"', start));
}
