// Whether the program has configured a package: whether what a value can observe of it differs from a fresh load.
import { scriptOf } from "../../../v8/scripts.ts";
import { listAddedGlobals } from "../../host/additions.ts";
import { findDescriptor, hasIdentity, isObject, ownValue } from "../../reflect.ts";
import { type Demand, WHOLE } from "../../source/model.ts";
import { type Package, packageOf } from "../installed.ts";
import { assignedVariables, programSets } from "../program.ts";
import type { Entry } from "../target.ts";
import type { Check, FreshFile, FreshRequest } from "./checks.ts";
import { changeAt, CHANGED, confirm, type Confirmed, settingsRead } from "./confirm.ts";
import { FreshProcess } from "./fresh.ts";
import { type Context, membersOfMemo, tolerates } from "./leeway.ts";
import { Replay } from "./replay.ts";
import { readStored, store } from "./store.ts";
import { Survey } from "./survey.ts";

/** The exports of one of a package's entries, and what the value can observe of them. */
export type Root = readonly [entry: Entry, exports: unknown, demand: Demand];

/** What an unchanged package holds. */
export interface Contents {
  /** Its own objects and symbols. */
  values: Set<unknown>;
  /** The keys of its weak collections that are not among those. */
  otherWeakKeys: unknown[];
  /** The values of its exports that it can still assign. */
  liveExports: unknown[];
  /** Whether it has variables that its functions assign, caches aside. */
  hasVariables: boolean;
}

/** Something to wait for, why the package must be copied, or what it holds. */
export type Verdict = { awaited: Promise<void> } | { change: string } | Contents;

/** All that this process knows of one comparison. */
type Knowledge =
  | { awaited: Promise<void>; askers: WeakSet<object> }
  /** A fresh load disagreed with the state that was surveyed. The program may have put it back since. */
  | { change: string; askers: WeakSet<object>; checks: Check[]; values: unknown[] }
  | Unchanged;

interface Unchanged {
  confirmed: Confirmed;
  /** The values of the last replay, by number, and those of them that are the package's. */
  values?: unknown[];
  own?: Set<unknown>;
}

const known = new Map<string, Knowledge>();

const fileOf = ({ file, loader, as }: Entry): FreshFile => ({ file, loader, isModule: as === "namespace" });
const byFile = (a: Entry, b: Entry): number => (a.file < b.file ? -1 : 1);

const pathsOf = (demand: Demand): string[] =>
  demand === WHOLE
    ? ["*"]
    : demand.flatMap(({ key, called, written, demand: inner }) =>
        ["", ...pathsOf(inner)].map((rest) => `${JSON.stringify(key)}${+called}${+written}${rest}`),
      );

export class Comparison {
  readonly #context: Context;
  readonly #roots: readonly Root[];
  readonly #request: FreshRequest;
  readonly #package: Package;
  readonly #key: string;
  /** Stands for the capture, over all its passes. */
  readonly #asker: object;
  #process?: FreshProcess;
  #hasReadStore = false;

  /** `alongside` are other packages' entries that a fresh process loads too. */
  constructor(context: Context, roots: readonly Root[], alongside: readonly Entry[], asker: object) {
    this.#context = context;
    this.#roots = roots.toSorted(([a], [b]) => byFile(a, b));
    this.#request = {
      entries: this.#roots.map(([entry]) => fileOf(entry)),
      alongside: alongside.toSorted(byFile).map(fileOf),
    };
    this.#package = roots[0]![0].package;
    this.#key = JSON.stringify([
      this.#request,
      this.#roots.map(([, , demand]) => [...new Set(pathsOf(demand))].sort()),
    ]);
    this.#asker = asker;
  }

  /** Whether a verdict needs no new process. */
  get isKnown(): boolean {
    return this.#knowledge() !== undefined;
  }

  /** Starts the process that the verdict will need. Call `verdict` or `dismiss` in the same tick. */
  prepare(): void {
    if (!this.isKnown) this.#process ??= new FreshProcess(this.#request);
  }

  dismiss(): void {
    this.#process?.dismiss();
  }

  verdict(): Verdict {
    const knowledge = this.#knowledge() ?? this.#ask();
    if ("awaited" in knowledge) knowledge.askers.add(this.#asker);
    return "confirmed" in knowledge ? this.#recheck(knowledge) : knowledge;
  }

  #knowledge(): Knowledge | undefined {
    let knowledge = known.get(this.#key);
    if (!knowledge && !this.#hasReadStore && (knowledge = this.#fromStore())) known.set(this.#key, knowledge);
    if (!knowledge || "awaited" in knowledge) return knowledge;
    if ("change" in knowledge) {
      const { askers, checks, values } = knowledge;
      if (!askers.has(this.#asker) && this.#replay(checks, values, true).differences.length > 0) return undefined;
      askers.add(this.#asker);
      return knowledge;
    }
    const { lazy, unloaded } = knowledge.confirmed;
    const { isLoaded, isLoadedFor } = this.#context.loaded;
    return unloaded.some(([file, loader]) => isLoadedFor(file, loader)) || ![...lazy.keys()].every(isLoaded)
      ? undefined
      : knowledge;
  }

  /** A stored table may come from a process that was run in another way, so only its agreement counts. */
  #fromStore(): Unchanged | undefined {
    this.#hasReadStore = true;
    const confirmed = readStored(this.#package, this.#key);
    if (!confirmed || settingsRead(confirmed, assignedVariables(this.#context.session)).length > 0) return undefined;
    const stored = { confirmed };
    return [...confirmed.lazy.keys()].every(this.#context.loaded.isLoaded) && "values" in this.#recheck(stored)
      ? stored
      : undefined;
  }

  #ask(): Knowledge {
    const { session, loaded } = this.#context;
    const started = (this.#process ??= new FreshProcess(this.#request));
    const askers = new WeakSet<object>([this.#asker]);
    const learn = (knowledge: Knowledge): Knowledge => known.set(this.#key, knowledge).get(this.#key)!;
    try {
      const survey = new Survey(
        this.#context,
        this.#roots.map(([, exports, demand]) => [exports, demand]),
      );
      const { table, values, foreign, files } = survey;
      const changed = (change: string): Knowledge => learn({ change, askers, checks: table.checks, values });
      if (foreign) return changed(changeAt(table, foreign));
      if (loaded.awaited.length > 0) return { awaited: Promise.resolve(), askers };
      started.ask(table);
      const evidence = { assigned: assignedVariables(session), loadedFiles: loaded.files };
      const awaited = confirm(survey, this.#request, started, evidence).then((outcome) => {
        if (typeof outcome === "string") return void changed(outcome);
        store(this.#package, this.#key, outcome, [...this.#request.entries.map(({ file }) => file), ...files]);
        learn({ confirmed: outcome, values });
      });
      return learn({ awaited, askers });
    } finally {
      started.dismiss();
    }
  }

  /** The program runs between two captures, and between two passes of one. */
  #recheck(knowledge: Unchanged): Verdict {
    const { session, loaded } = this.#context;
    const { checks, lazy, interchangeable, globals, drawn, hasVariables } = knowledge.confirmed;
    const [chosen] = drawn.find(([key, owners]) => programSets(session, key, owners)) ?? [];
    if (chosen) return { change: `${CHANGED} (${chosen})` };
    const stored = listAddedGlobals().find(
      ({ key }) => !globals.includes(String(key)) && this.#hasMade(ownValue(globalThis, key)),
    );
    if (stored) return { change: `it keeps state in the global ${String(stored.key)}` };

    const roots = this.#roots.map(([, exports]) => exports);
    for (const [file, { number }] of lazy) roots[number] = loaded.exportsOf(file);
    if (loaded.awaited.length > 0) return { awaited: Promise.resolve() };
    const isRepeat =
      knowledge.values !== undefined && roots.every((root, number) => root === knowledge.values![number]);
    const cached: unknown[] = [];
    const replay = this.#replay(checks, isRepeat ? knowledge.values! : roots, isRepeat, cached);
    const { differences, values, otherWeakKeys, liveExports } = replay;
    if (differences[0]) return { change: changeAt(knowledge.confirmed, differences[0]) };
    if (!isRepeat || !knowledge.own) {
      knowledge.values = values;
      knowledge.own = new Set(values.filter(hasIdentity));
      for (const { kind, of } of checks) if (kind === "host") knowledge.own.delete(values[of]);
      for (const number of interchangeable) knowledge.own.delete(values[number]);
    }
    return {
      values: cached.length > 0 ? new Set([...knowledge.own, ...cached]) : knowledge.own,
      otherWeakKeys,
      liveExports,
      hasVariables,
    };
  }

  /** `cached` gets the objects that its caches hold. */
  #replay(checks: readonly Check[], start: unknown[], isRepeat: boolean, cached: unknown[] = []): Replay {
    const { session } = this.#context;
    return new Replay(session, checks, start, isRepeat, (leeway, value, item) => {
      for (const member of (leeway.kind === "memo" && membersOfMemo(session, value)) || [])
        if (hasIdentity(member)) cached.push(member);
      return tolerates(this.#context, leeway, value, item);
    });
  }

  #hasMade(value: unknown): boolean {
    const { session, host } = this.#context;
    const constructor: unknown = isObject(value) && findDescriptor(value, "constructor")?.value;
    return host.isProgramFunction(constructor) && packageOf(scriptOf(session, constructor)!.file) === this.#package;
  }
}
