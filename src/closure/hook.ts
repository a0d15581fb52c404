// The `replace` option, and the method through which a class says the same of its instances.
import { types } from "node:util";
import { Refusal } from "../errors.ts";
import type { Directive, ReplaceHook, ReplaceTools } from "../options.ts";
import { hasIdentity, isObject } from "./reflect.ts";

export const REPLACE_METHOD = Symbol.for("closurepack.replace");

/** The key of an answer that is not kept. */
const PASSING = Symbol("passing");
const directives = new WeakSet<object>();

function directive(action: Directive["action"], argument?: unknown): Directive {
  const made = { action, argument };
  directives.add(made);
  return made;
}

const TOOLS: ReplaceTools = Object.freeze({
  swap: (value: unknown) => directive("swap", value),
  drop: () => directive("drop"),
  refuse: (reason?: string) => directive("refuse", reason),
  rebuild(build: () => unknown) {
    if (typeof build !== "function") throw new TypeError("rebuild takes a function");
    return directive("rebuild", build);
  },
});

function failure(cause: unknown): Refusal {
  const problem = types.isNativeError(cause) ? `: ${cause.message}` : "";
  return new Refusal(`a value whose \`replace\` hook failed${problem}`, "hook", "The error is in `cause`.", { cause });
}

/** Asks about each object once, however many passes the capture takes. */
export class Replacements {
  readonly #hook: ReplaceHook | undefined;
  readonly #answers = new Map<unknown, Directive | Refusal | undefined>();
  #awaitsPrimitives = false;
  /** The hook's answers that are still on their way. */
  readonly awaited: Promise<void>[] = [];

  constructor(hook: ReplaceHook | undefined) {
    this.#hook = hook;
  }

  get hasHook(): boolean {
    return this.#hook !== undefined;
  }

  /** Undefined keeps the value. `method` is its class's own hook, which applies where the option keeps the value. */
  decide(value: unknown, path: () => string, method: unknown): Directive | undefined {
    // A primitive is known only by its path, which is costly to spell out. That is needed once the hook has made us wait.
    const pathKey = (): string => `${path()} ${typeof value} ${String(value)}`;
    const isByPath = !hasIdentity(value) && this.#awaitsPrimitives;
    const key = hasIdentity(value) ? value : isByPath ? pathKey() : PASSING;
    if (key === PASSING || !this.#answers.has(key)) {
      const askClass = (): unknown => (typeof method === "function" ? method.call(value, TOOLS) : undefined);
      this.#ask(key, value, [() => this.#hook?.(value, path(), TOOLS), askClass], pathKey);
    }
    const answer = this.#answers.get(key);
    if (answer instanceof Refusal) throw answer;
    return answer;
  }

  #ask(key: unknown, value: unknown, [question, ...others]: (() => unknown)[], pathKey: () => string): void {
    const accept = (answer: unknown): void => {
      if (answer !== undefined && !Object.is(answer, value)) {
        this.#answers.set(key, isObject(answer) && directives.has(answer) ? (answer as Directive) : TOOLS.swap(answer));
      } else if (others.length > 0) this.#ask(key, value, others, pathKey);
      else this.#answers.set(key, undefined);
    };
    const fail = (error: unknown): void => void this.#answers.set(key, failure(error));
    try {
      const answer = question!();
      if (answer === value || !types.isPromise(answer)) return accept(answer);
      // The pass that goes on meanwhile is thrown away.
      this.#answers.set(key, TOOLS.drop());
      if (key === PASSING) {
        this.#awaitsPrimitives = true;
        this.#answers.set((key = pathKey()), TOOLS.drop());
      }
      this.awaited.push(answer.then(accept, fail));
    } catch (error) {
      fail(error);
    }
  }
}
