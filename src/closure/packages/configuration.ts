// Whether the program has configured a package: whether its state differs from that of a fresh load.
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { listAddedGlobals } from "../host/additions.ts";
import type { Host } from "../host/host.ts";
import { findDescriptor, isObject, ownValue } from "../reflect.ts";
import { FreshLoad } from "./fresh.ts";
import { packageOf } from "./installed.ts";
import type { LoadedModules } from "./loaded.ts";
import { compareState, type Comparison, UNLIKE } from "./compare.ts";
import type { Entry } from "./target.ts";

interface Context {
  session: Session;
  host: Host;
  loaded: LoadedModules;
}

export type Verdict = { awaited: Promise<void> } | { change: string } | Comparison;

const inOrder = (entries: Iterable<Entry>): Entry[] => [...entries].sort((a, b) => (a.file < b.file ? -1 : 1));

/** `roots` has the exports of each entry of one package. `companions` are the other entries that the output loads. */
export function compareWithFreshLoad(
  context: Context,
  roots: ReadonlyMap<Entry, unknown>,
  companions: readonly Entry[],
): Verdict {
  const { session, host, loaded } = context;
  const entries = inOrder(roots.keys());
  const required: string[] = [];
  let alongside: Entry[] = [];
  for (;;) {
    const fresh = new FreshLoad(entries, required, alongside);
    const { answer } = fresh;
    if (!answer) return { awaited: fresh.load() };
    if ("failure" in answer) return { change: `a fresh process cannot load it: ${answer.failure}` };
    const { table } = answer;
    const stored = listAddedGlobals().find(
      ({ key }) =>
        !table.globals.includes(String(key)) && isInstanceFrom(context, ownValue(globalThis, key), entries[0]!),
    );
    if (stored) return { change: `it keeps state in the global ${String(stored.key)}` };
    // What its functions require later is part of its state, where the program has loaded that already.
    const more = table.lazyFiles.filter(
      (file) => loaded.isRequired(file) && !required.includes(file) && !entries.some((entry) => entry.file === file),
    );
    if (more.length > 0) {
      required.push(...more);
      continue;
    }
    const comparison = compareState(session, host, table, [
      ...entries.map((entry) => roots.get(entry)),
      ...required.map(loaded.requiredExports),
    ]);
    if (comparison.differences.length > 0 && !table.volatile) return { awaited: fresh.load(table) };
    const volatile = new Set(table.volatile);
    const changed = comparison.differences.find(
      (difference) => !volatile.has(difference) && !volatile.has(difference + UNLIKE),
    );
    if (!changed) return comparison;
    if (alongside.length > 0 || companions.length === 0)
      return { change: `the program changed it (${comparison.describe(changed)})` };
    // Packages register themselves with one another as they load, and will on the target too.
    alongside = inOrder(companions);
  }
}

function isInstanceFrom({ session, host }: Context, value: unknown, entry: Entry): boolean {
  const constructor: unknown = isObject(value) && findDescriptor(value, "constructor")?.value;
  return host.isProgramFunction(constructor) && packageOf(scriptOf(session, constructor)!.file) === entry.package;
}
