// Replays a fresh load's checks on this process's copy of a package.
import { types } from "node:util";
import { ensure } from "../../collections.ts";
import type { Session } from "../../v8/session.ts";
import { readScopes, variableIn } from "../../v8/slots.ts";
import type { Host } from "../host/host.ts";
import { languageRoute } from "../host/realm.ts";
import { hasIdentity, isObject, nameOf } from "../reflect.ts";
import { collectionTypeOf, entriesOf } from "../values/collections.ts";
import { type Check, HOSTS, type Item, StateReader, type StateTable } from "./state.ts";

export interface Comparison {
  /** Each names a check and one of its items. */
  differences: string[];
  /** Where the first one is, for people. */
  describe(difference: string): string;
  /** The package's own objects and symbols in this process. */
  values: Set<unknown>;
  /** The keys that its weak collections have gained. */
  addedWeakKeys: unknown[];
  /** The values of its exports that it can still assign. */
  liveExports: unknown[];
}

/** Marks a difference too large for two runs of the same code, such as a timestamp that became 5. */
export const UNLIKE = ":unlike";

function isAlike(item: Item, value: unknown): boolean {
  if (typeof item === "number" && typeof value === "number") return Math.abs(Math.log10(Math.abs(item / value))) < 3;
  if (typeof item === "string" && typeof value === "string") return Math.abs(item.length - value.length) <= 3;
  return typeof item === typeof value;
}

const isLanguages = (value: unknown): boolean => languageRoute(value) !== undefined;

const READS_PER_BATCH = 64;
const NO_VARIABLES = {};
const UNMATCHED = Symbol("unmatched");
/** A variable that is never assigned has to be read only once for each function. */
const constants = new WeakMap<Check, { fn: unknown; values: unknown[] }>();

export function compareState(
  session: Session,
  host: Host,
  { checks, interchangeable }: StateTable,
  roots: readonly unknown[],
): Comparison {
  const reader = new StateReader(session, host);
  const live: unknown[] = [...roots];
  const values = new Set<unknown>();
  const differences: string[] = [];
  const liveExports: unknown[] = [];
  const holders = new Map<number, Record<string, unknown>>();
  const knownWeakKeys = new Map<unknown, Set<unknown>>();

  // The checks of variables come in runs, and a batch of reads costs much less than its parts.
  const readScopesFrom = (start: number): void => {
    const batch: Check[] = [];
    for (let index = start; checks[index]?.variables && batch.length < READS_PER_BATCH; index++) {
      const check = checks[index]!;
      if (
        live[check.of] === undefined ||
        constants.get(check)?.fn === live[check.of] ||
        check.scopes!.every((scope) => holders.has(scope))
      )
        continue;
      for (const scope of check.scopes!) ensure(holders, scope, () => NO_VARIABLES);
      if (typeof live[check.of] === "function") batch.push(check);
    }
    readScopes(
      session,
      batch.map(({ of }) => live[of] as Function),
    ).forEach((chain, index) => {
      const { variables, scopes } = batch[index]!;
      const objects = Array.from(chain ?? [], ({ object }) => object);
      variables!.forEach((name, position) =>
        holders.set(scopes![position]!, objects.find((each) => name in each) ?? NO_VARIABLES),
      );
    });
  };

  const read = (check: Check, subject: object, index: number): unknown[] => {
    const { variables, weakKey } = check;
    if (weakKey !== undefined) {
      knownWeakKeys.get(subject)?.add(live[weakKey]);
      return knownWeakKeys.has(subject) ? reader.weakEntry(subject, live[weakKey]) : [UNMATCHED];
    }
    if (!variables) {
      const state = reader.state(subject, check.isPrivate);
      if (state[0] !== HOSTS) values.add(subject);
      if (state.length === 3 && (types.isWeakMap(subject) || types.isWeakSet(subject)))
        knownWeakKeys.set(subject, new Set());
      return state;
    }
    const known = constants.get(check);
    if (known?.fn === subject) return known.values;
    if (check.scopes!.some((scope) => !holders.has(scope))) readScopesFrom(index);
    const found = variables.map((name, position) => variableIn(holders.get(check.scopes![position]!)!, name));
    if (check.isConstant) constants.set(check, { fn: subject, values: found });
    return found;
  };

  const matches = (item: Item, value: unknown): boolean => {
    if (!Array.isArray(item)) return Object.is(item, value);
    if (!hasIdentity(value)) return false;
    // A test runner has two realms, and so two of each built-in.
    return (
      (live[item[0]] ??= value) === value ||
      (isLanguages(value) && isLanguages(live[item[0]]) && nameOf(value) === nameOf(live[item[0]]))
    );
  };

  checks.forEach((check, index) => {
    const subject = live[check.of];
    if (!hasIdentity(subject)) return;
    const actual = read(check, subject as object, index);
    const isAligned = actual.length === check.items.length;
    if (!isAligned) differences.push(`${index}`);
    else {
      check.items.forEach((item, position) => {
        const value = actual[position];
        const name = check.variables?.[position];
        if (name !== undefined && check.exported!.includes(name)) liveExports.push(value);
        const isFilledIn =
          name !== undefined && check.lazy!.includes(name) && (!isObject(value) || typeof value === "function");
        if (name !== undefined && check.caches!.includes(name)) {
          if (!reader.isDisposable(value)) differences.push(`${index}:${position}`);
        } else if (!isFilledIn && !matches(item, value))
          differences.push(`${index}:${position}${isAlike(item, value) ? "" : UNLIKE}`);
      });
    }
  });

  for (const number of interchangeable) values.delete(live[number]);
  const addedWeakKeys = [...knownWeakKeys].flatMap(([collection, known]) =>
    entriesOf(session, collection as object, collectionTypeOf(collection as object)!)
      .map(([key]) => key)
      .filter((key) => !known.has(key)),
  );
  return { differences, values, addedWeakKeys, liveExports, describe: (difference) => describe(checks, difference) };
}

/** The nearest name on the way to a difference. */
function describe(checks: readonly Check[], difference: string): string {
  let [index, position] = difference.split(":").map(Number) as [number, number?];
  for (;;) {
    const { of, variables, items } = checks[index]!;
    const name =
      position === undefined
        ? undefined
        : variables
          ? variables[position]
          : position > 2
            ? items[position - 1]
            : undefined;
    if (typeof name === "string" && !/^(?:\d+|default|length)$/.test(name)) return name;
    const leadsThere = (item: Item): boolean => Array.isArray(item) && item[0] === of;
    const parent = checks.findIndex((check) => check.items.some(leadsThere));
    if (parent < 0 || parent >= index) return "its exports";
    [index, position] = [parent, checks[parent]!.items.findIndex(leadsThere)];
  }
}
