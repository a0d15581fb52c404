// Numbers the values that a survey finds, keeps its checks, and queues what is still to be looked at.
import type { Session } from "../../../v8/session.ts";
import { hasIdentity } from "../../reflect.ts";
import { type Demand, WHOLE } from "../../source/model.ts";
import type { Item, Table } from "./checks.ts";
import { type OwnReading, readOwn } from "./state.ts";

export class Ledger {
  readonly table: Table = {
    checks: [],
    lazy: new Map(),
    unloaded: [],
    interchangeable: [],
    drawn: [],
    hasVariables: false,
  };
  /** The value that has each number. */
  readonly values: unknown[] = [];
  readonly queue: [value: object | symbol, demand: Demand][] = [];
  readonly #session: Session;
  readonly #numbers = new Map<unknown, number>();
  readonly #wanted = new Map<unknown, Set<Demand>>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** A root has a number of its own, even where it is the same value as another. */
  addRoot(value: unknown): number {
    const number = this.values.push(value) - 1;
    if (!this.#numbers.has(value)) this.#numbers.set(value, number);
    return number;
  }

  has = (value: unknown): boolean => this.#numbers.has(value);
  numberOf = (value: unknown): number => this.#numbers.get(value) ?? this.addRoot(value);
  itemFor = (value: unknown): Item => (hasIdentity(value) ? [this.numberOf(value)] : (value as Item));
  isWantedWhole = (value: unknown): boolean => this.#wanted.get(value)?.has(WHOLE) === true;

  /** Notes that code can observe this much of a value. */
  want(value: unknown, demand: Demand): void {
    if (!hasIdentity(value)) return;
    const demands = this.#wanted.get(value);
    if (demands?.has(WHOLE) || demands?.has(demand)) return;
    if (demands) demands.add(demand);
    else this.#wanted.set(value, new Set([demand]));
    this.queue.push([value, demand]);
  }

  /** Adds a check, and gives what it read. */
  check(value: object | symbol, reading: OwnReading): unknown[] {
    const state = readOwn(this.#session, value, reading);
    this.table.checks.push({ ...reading, of: this.numberOf(value), items: state.map(this.itemFor) });
    return state;
  }
}
