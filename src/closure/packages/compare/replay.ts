// Replays a list of checks on a process's own copy of a package.
import type { Session } from "../../../v8/session.ts";
import { readScopes, variableIn } from "../../../v8/slots.ts";
import { languageRoute } from "../../host/realm.ts";
import { hasIdentity, isObject } from "../../reflect.ts";
import { type Check, type Difference, type Item, type Leeway, MISALIGNED, type Variables } from "./checks.ts";
import { readOwn, weakEntryOf, weakKeysOf } from "./state.ts";

export type Tolerates = (leeway: Leeway, value: unknown, item: Item) => boolean;

const READS_PER_BATCH = 128;
const NO_VARIABLES = {};

export class Replay {
  readonly differences: Difference[] = [];
  /** The value that has each number. */
  readonly values: unknown[];
  /** The keys of its weak collections that have no number. */
  readonly otherWeakKeys: unknown[] = [];
  /** The values of its exports that it can still assign. */
  readonly liveExports: unknown[] = [];
  readonly #session: Session;
  readonly #checks: readonly Check[];
  readonly #isRepeat: boolean;
  readonly #holders = new Map<number, Record<string, unknown>>();
  readonly #numbers = new Map<unknown, number>();
  #known?: Set<unknown>;

  /** `start` is the roots. In a repeat it is all the values of a run that found no difference. */
  constructor(session: Session, checks: readonly Check[], start: unknown[], isRepeat: boolean, tolerates: Tolerates) {
    this.#session = session;
    this.#checks = checks;
    this.#isRepeat = isRepeat;
    const values = (this.values = isRepeat ? start : [...start]);
    for (let index = 0; index < checks.length; index++) {
      const check = checks[index]!;
      const subject = values[check.of];
      if (!hasIdentity(subject) || this.#isSettled(check)) continue;
      const { items, leeways } = check;
      const found = this.#read(check, subject as object, index);
      if (found.length !== items.length) this.#differ(index, MISALIGNED, null);
      else {
        for (let position = 0; position < items.length; position++) {
          const item = items[position];
          const value = found[position];
          const leeway = leeways?.get(position);
          const matches = leeway
            ? tolerates(leeway, value, item)
            : typeof item === "object" && item !== null
              ? (value !== undefined && values[item[0]] === value) || this.#bind(item[0], value)
              : Object.is(item, value);
          if (!matches) this.#differ(index, position, value);
        }
      }
    }
  }

  /** A variable that is never assigned has to be read only once. */
  #isSettled(check: Check): boolean {
    return this.#isRepeat && check.kind === "variables" && check.isConstant && !check.leeways;
  }

  #differ(check: number, position: number, value: unknown): void {
    this.differences.push({ check, position, found: hasIdentity(value) ? null : (value as Item) });
  }

  #bind(number: number, value: unknown): boolean {
    if (!hasIdentity(value) || this.#isRepeat || this.values[number] !== undefined) return false;
    this.values[number] = value;
    const twin = this.#numbers.get(value);
    this.#numbers.set(value, number);
    // A test runner has two realms, and so two of each built-in where a fresh process has one.
    return (
      twin === undefined ||
      languageRoute(value) !== undefined ||
      this.#checks.some(({ of, kind }) => of === twin && kind === "host")
    );
  }

  #read(check: Check, subject: object, index: number): unknown[] {
    if (check.kind === "variables") return this.#readVariables(check, index);
    if (check.kind === "weak-entry") return weakEntryOf(subject, this.values[check.key]);
    if (check.kind !== "weak-size") return readOwn(this.#session, subject, check);
    const known = (this.#known ??= new Set(this.values));
    const keys = weakKeysOf(this.#session, subject);
    const others = keys.filter((key) => !known.has(key));
    for (const key of others) this.otherWeakKeys.push(key);
    return [keys.length - others.length];
  }

  #readVariables({ names, scopes, exported }: Variables, index: number): unknown[] {
    if (scopes.some((scope) => !this.#holders.has(scope))) this.#readScopesFrom(index);
    const found = names.map((name, position) => variableIn(this.#holders.get(scopes[position]!)!, name));
    for (const name of exported) this.liveExports.push(found[names.indexOf(name)]);
    return found;
  }

  // A batch of reads costs much less than its parts.
  #readScopesFrom(start: number): void {
    const holders = this.#holders;
    const batch: (Check & Variables)[] = [];
    for (let index = start; index < this.#checks.length && batch.length < READS_PER_BATCH; index++) {
      const check = this.#checks[index]!;
      const fn = this.values[check.of];
      if (check.kind !== "variables" || fn === undefined || this.#isSettled(check)) continue;
      if (check.scopes.every((scope) => holders.has(scope))) continue;
      for (const scope of check.scopes) if (!holders.has(scope)) holders.set(scope, NO_VARIABLES);
      if (typeof fn === "function") batch.push(check);
    }
    const functions = batch.map(({ of }) => this.values[of] as Function);
    readScopes(this.#session, functions).forEach((chain, index) => {
      const { names, scopes } = batch[index]!;
      const objects = Array.from(chain ?? [], ({ object }) => object).filter(isObject);
      names.forEach((name, position) =>
        holders.set(scopes[position]!, objects.find((each) => name in each) ?? NO_VARIABLES),
      );
    });
  }
}
