// Starts a process that loads a package afresh. It loads while this one works out what to ask it.
import { fileURLToPath } from "node:url";
import type { FreshAnswer, FreshRequest, Table } from "./checks.ts";

export const PROGRAM = fileURLToPath(new URL("fresh-process.js", import.meta.url));
const LOAD_TIME_LIMIT = 60_000;

let running = 0;
const queue: (() => void)[] = [];

export class FreshProcess {
  readonly answer: Promise<FreshAnswer>;
  readonly #withheld: readonly string[];
  /** Null once it is no longer wanted. */
  #table?: Table | null;
  #deliver?: () => void;

  /** It does not get the environment variables in `withheld`. */
  constructor(request: FreshRequest, withheld: readonly string[] = []) {
    this.#withheld = withheld;
    this.answer = this.#run(request);
  }

  ask(table: Table): this {
    this.#table = table;
    this.#deliver?.();
    return this;
  }

  /** Ends a process that has not been asked. */
  dismiss(): void {
    if (this.#table !== undefined) return;
    this.#table = null;
    this.#deliver?.();
  }

  async #run(request: FreshRequest): Promise<FreshAnswer> {
    if (++running > Math.max(2, process.getBuiltinModule("node:os").availableParallelism()))
      await new Promise<void>((start) => queue.push(start));
    try {
      return await this.#fork(request);
    } catch (error) {
      return { failure: (error as Error).message };
    } finally {
      running--;
      queue.shift()?.();
    }
  }

  #fork(request: FreshRequest): Promise<FreshAnswer> {
    // A preloaded module could configure the package there too.
    const { NODE_OPTIONS: _options, NODE_V8_COVERAGE: _coverage, ...env } = process.env;
    for (const name of this.#withheld) delete env[name];
    const options = {
      env,
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"] as never,
      serialization: "advanced" as const,
      timeout: LOAD_TIME_LIMIT,
    };
    return new Promise((resolve, reject) => {
      const child = process
        .getBuiltinModule("node:child_process")
        .fork(PROGRAM, [...process.argv.slice(1), JSON.stringify(request)], options);
      let answer: FreshAnswer = { failure: "its process ended early" };
      child.on("error", reject).on("close", () => resolve(answer));
      child.once("message", (message) => {
        answer = message as FreshAnswer;
        child.kill("SIGKILL");
      });
      // A process that has failed already has closed its channel, and its answer says why.
      this.#deliver = () => (this.#table ? child.send(this.#table, () => {}) : child.kill("SIGKILL"));
      if (this.#table !== undefined) this.#deliver();
    });
  }
}
