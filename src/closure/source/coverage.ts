// Istanbul's counters would bring along the record of the whole file, with its path and the counts so far.
import { groupBy } from "../../collections.ts";
import type { Range, Reference } from "./model.ts";

const COUNTER = /\(\)\.[sfb](?:\[\d+\])+\+\+/y;

/** Finds the counters that nothing in the script reads, and gives the text of each by its reference. */
export function findCounters(source: string, references: readonly Reference[]): Map<Reference, Range> {
  const counters = new Map<Reference, Range>();
  if (!source.includes("actualCoverage") && !source.includes("__coverage__")) return counters;
  const mentions = references.filter(({ name, from }) => name.startsWith("cov_") && from.frame.site?.name !== name);
  for (const [name, all] of groupBy(mentions, (each) => each.name)) {
    // Its declaration is followed by a call that registers the record.
    const inFunctions = all.filter(({ from, to }) => to?.bindings.get(name)?.definition && from.frame !== to.frame);
    const ends = inFunctions.map(({ end }) => {
      COUNTER.lastIndex = end;
      return COUNTER.test(source) ? COUNTER.lastIndex : 0;
    });
    if (ends.every(Boolean))
      inFunctions.forEach((reference, index) => counters.set(reference, { start: reference.start, end: ends[index]! }));
  }
  return counters;
}
