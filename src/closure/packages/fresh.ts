// Gets the state table of a package's entries: from memory, from node_modules/.cache, or from a fresh process.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { succeeds } from "../reflect.ts";
import type { Loader } from "./installed.ts";
import type { StateTable } from "./state.ts";
import type { Entry } from "./target.ts";

export interface FreshFile {
  file: string;
  loader: Loader;
  isModule: boolean;
}

export interface FreshRequest {
  entries: FreshFile[];
  /** Loaded too, and not described. */
  alongside: FreshFile[];
  /** Compare with this table rather than make one. */
  table?: StateTable;
}

export type FreshAnswer = { table: StateTable } | { failure: string };

const LOAD_TIME_LIMIT = 60_000;
const answers = new Map<string, FreshAnswer>();
const running = new Map<string, Promise<void>>();

/** Enough to notice a change, and too short to give a secret away. */
export const digest = (text: string | undefined): number =>
  text === undefined ? -1 : Buffer.from(text).reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 7);

export const modifiedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const PROGRAM = fileURLToPath(new URL("fresh-process.js", import.meta.url));

export class FreshLoad {
  readonly #request: FreshRequest;
  readonly #key: string;
  readonly #cacheFile: string;

  /** `required` are more files to load after the entries. */
  constructor(entries: readonly Entry[], required: readonly string[], alongside: readonly Entry[]) {
    const fileOf = ({ file, loader, as }: Entry): FreshFile => ({ file, loader, isModule: as === "namespace" });
    const more = required.map((file): FreshFile => ({ file, loader: "require", isModule: false }));
    this.#request = { entries: [...entries.map(fileOf), ...more], alongside: alongside.map(fileOf) };
    this.#key = JSON.stringify([process.version, PROGRAM, this.#request]);
    const { name, directory } = entries[0]!.package;
    const modules = directory.slice(0, directory.indexOf("node_modules") + "node_modules".length);
    this.#cacheFile = path.join(
      modules,
      ".cache",
      "closurepack",
      `${name.replace("/", "+")}-${digest(this.#key).toString(36)}`,
    );
  }

  /** Undefined until `load` has finished. */
  get answer(): FreshAnswer | undefined {
    if (!answers.has(this.#key)) succeeds(() => this.#readCache());
    return answers.get(this.#key);
  }

  /** Makes the table, or, given one, finds out which of its checks a second fresh load fails too. */
  load(table?: StateTable): Promise<void> {
    if (!running.has(this.#key)) {
      const finish = (answer: FreshAnswer): void => {
        running.delete(this.#key);
        answers.set(this.#key, answer);
        // The cache only saves time, and node_modules may be read-only.
        if ("table" in answer) succeeds(() => this.#writeCache(answer.table));
      };
      running.set(this.#key, askFreshProcess({ ...this.#request, table }).then(finish));
    }
    return running.get(this.#key)!;
  }

  #readCache(): void {
    const { key, table } = deserialize(readFileSync(this.#cacheFile)) as { key: string; table: StateTable };
    const isCurrent =
      table.stamps.every(([file, time]) => modifiedAt(file) === time) &&
      table.environment.every(([name, sum]) => digest(process.env[name]) === sum);
    if (key === this.#key && isCurrent) answers.set(key, { table });
  }

  #writeCache(table: StateTable): void {
    const temporary = `${this.#cacheFile}.${process.pid}-${Math.random()}`;
    mkdirSync(path.dirname(temporary), { recursive: true });
    writeFileSync(temporary, serialize({ key: this.#key, table }), { mode: 0o600 });
    renameSync(temporary, this.#cacheFile);
  }
}

let slots = 0;
const queue: (() => void)[] = [];

async function askFreshProcess(request: FreshRequest): Promise<FreshAnswer> {
  if (++slots > process.getBuiltinModule("node:os").availableParallelism())
    await new Promise<void>((start) => queue.push(start));
  try {
    return await fork(request);
  } catch (error) {
    return { failure: (error as Error).message };
  } finally {
    slots--;
    queue.shift()?.();
  }
}

function fork(request: FreshRequest): Promise<FreshAnswer> {
  // A preloaded module could configure the package there too.
  const { NODE_OPTIONS: _options, NODE_V8_COVERAGE: _coverage, ...env } = process.env;
  const options = {
    env,
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"] as never,
    serialization: "advanced" as const,
    timeout: LOAD_TIME_LIMIT,
  };
  return new Promise((resolve, reject) => {
    const child = process.getBuiltinModule("node:child_process").fork(PROGRAM, options);
    let answer: FreshAnswer = { failure: "its process ended early" };
    child.on("error", reject).on("close", () => resolve(answer));
    child.once("message", (message) => {
      answer = message as FreshAnswer;
      child.kill("SIGKILL");
    });
    child.send(request);
  });
}
