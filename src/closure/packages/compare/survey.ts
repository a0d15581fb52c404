// Lists the checks for all of a package's state that a value can observe.
import { types } from "node:util";
import { ensure } from "../../../collections.ts";
import { scriptOf } from "../../../v8/scripts.ts";
import { succeeds } from "../../reflect.ts";
import { isComputedKey } from "../../routes.ts";
import type { Subject } from "../../scopes/environments.ts";
import { type Demand, type PropertyUse, WHOLE } from "../../source/model.ts";
import { loadScript, siteOf } from "../../source/script.ts";
import { packageOf } from "../installed.ts";
import { knownScratchKeys } from "../known.ts";
import { isCommonjsModule } from "../loaded.ts";
import { drawnOnFirstUse, ownersOf } from "../members.ts";
import { Captures } from "./captures.ts";
import { type Difference, keyAt, type Leeway, MISALIGNED, type Table } from "./checks.ts";
import { Ledger } from "./ledger.ts";
import type { Context } from "./leeway.ts";
import { Receivers } from "./receivers.ts";
import { type OwnReading, weakEntryOf, weakKeysOf } from "./state.ts";
import { leewayOfProperty, leewayOfVariable } from "./varying.ts";

/** Node's classes whose instances are read as any object is. */
const OPEN_CLASSES = /^(?:EventEmitter|EventTarget|Agent|Buffer|Module)$/;
/** What Node keeps in a stream or an agent about connections and data in transit. */
const TRAFFIC =
  "_readableState _writableState _handle _sessionCache sockets freeSockets requests totalSocketCount".split(" ");
const EXPORTS: PropertyUse = { key: "exports", demand: WHOLE, called: false, written: false };

export class Survey {
  readonly table: Table;
  /** The value that has each number. */
  readonly values: unknown[];
  /** The files of the functions that were found. */
  readonly files = new Set<string>();
  /** Where it holds a function of the program's, which no fresh load has. The survey stops there. */
  foreign?: Difference;
  readonly #context: Context;
  readonly #ledger: Ledger;
  readonly #captures: Captures;
  readonly #receivers: Receivers;
  readonly #subjects: Subject[] = [];
  readonly #isClosed = new Map<unknown, boolean>();
  readonly #checkedKeys = new Map<object, Set<string>>();
  /** The keys of each weak collection that have no check yet. */
  readonly #weakKeys = new Map<object, Set<unknown>>();
  #lastFile?: string;

  constructor(context: Context, roots: readonly (readonly [exports: unknown, demand: Demand])[]) {
    const ledger = (this.#ledger = new Ledger(context.session));
    this.table = ledger.table;
    this.values = ledger.values;
    this.#context = context;
    this.#captures = new Captures(context, ledger);
    this.#receivers = new Receivers(context.session, (fn) => this.#subjectOf(fn));
    for (const [root] of roots) ledger.addRoot(root);
    for (const [root, demand] of roots) ledger.want(root, demand);
    while (ledger.queue.length > 0) {
      for (const [value, demand] of ledger.queue) if (!this.foreign) this.#look(value, demand);
      if (this.foreign) return;
      ledger.queue.length = 0;
      this.#captures.list(this.#subjects.splice(0));
      this.#listWeakEntries();
    }
    for (const collection of this.#weakKeys.keys()) {
      const size = weakKeysOf(context.session, collection).filter(ledger.has).length;
      this.table.checks.push({ kind: "weak-size", of: ledger.numberOf(collection), items: [size] });
    }
    this.table.interchangeable = this.#captures.interchangeable.map(ledger.numberOf);
  }

  /** The leeway for a difference, should two fresh loads turn out to differ there too. */
  leewayFor({ check: index, position, found }: Difference, loadedFiles: readonly string[]): Leeway | undefined {
    const check = this.table.checks[index]!;
    const variable = this.#captures.bindings.get(check)?.[position];
    if (variable) return leewayOfVariable(...variable, found);
    const key = keyAt(check, position);
    return key === undefined ? undefined : leewayOfProperty(this.values[check.of], key, this.files, loadedFiles);
  }

  #look(value: object | symbol, demand: Demand): void {
    if (typeof value === "symbol" || types.isProxy(value)) this.#checkAll(value, { kind: "state" });
    else if (this.#isHosts(value)) return;
    else if (isCommonjsModule(value)) {
      for (const use of demand === WHOLE ? [EXPORTS] : demand)
        if (use.key === EXPORTS.key) this.#lookAtProperty(value, use);
    } else if (demand === WHOLE) this.#lookAtWhole(value);
    else if (!this.#ledger.isWantedWhole(value)) for (const use of demand) this.#lookAtProperty(value, use);
  }

  /** Whether the value is not the package's, and so is only named. */
  #isHosts(value: object): boolean {
    return ensure(this.#isClosed, value, () => {
      const { session, host } = this.#context;
      const script = typeof value === "function" ? scriptOf(session, value) : undefined;
      const isPrograms = script?.file !== undefined && !packageOf(script.file);
      const type = script ? undefined : host.classesOf(value)[0];
      const isNodes = type?.isLanguage === false && type.prototype === Reflect.getPrototypeOf(value);
      const isClosed = script
        ? script.isNodeInternal || isPrograms
        : host.routeTo(value) !== undefined || (isNodes && !OPEN_CLASSES.test(type.name));
      if (isPrograms) this.foreign ??= { check: this.table.checks.length, position: MISALIGNED, found: null };
      if (isClosed) this.#ledger.check(value, { kind: "host" });
      return isClosed;
    });
  }

  #checkAll(value: object | symbol, reading: OwnReading): void {
    for (const each of this.#ledger.check(value, reading)) this.#ledger.want(each, WHOLE);
  }

  #lookAtWhole(value: object): void {
    const subject = typeof value === "function" ? this.#subjectOf(value) : undefined;
    if (subject) this.#subjects.push(subject);
    if (subject?.script.file) this.files.add((this.#lastFile = subject.script.file));
    const type = subject ? undefined : this.#context.host.classesOf(value)[0];
    const carriesTraffic = type?.isLanguage === false && !type.name.startsWith("Event");
    const drawn = subject?.site.classParts ? drawnOnFirstUse(subject) : [];
    for (const key of drawn) this.table.drawn.push([key, ownersOf(subject!)]);
    const omitted = [
      ...knownScratchKeys(this.#lastFile, value),
      ...drawn,
      // It is checked with the variable that holds it, where code goes on from it.
      ...(type?.name === "RegExp" ? ["lastIndex"] : []),
      ...(carriesTraffic ? TRAFFIC : []),
    ];
    this.#checkAll(
      value,
      omitted.length > 0 ? { kind: "state", omitted, omitsSymbols: carriesTraffic } : { kind: "state" },
    );
    if (types.isWeakMap(value) || types.isWeakSet(value))
      this.#weakKeys.set(value, new Set(weakKeysOf(this.#context.session, value)));
  }

  #lookAtProperty(receiver: object, { key, demand, called, written }: PropertyUse): void {
    const ledger = this.#ledger;
    let descriptor: PropertyDescriptor | undefined;
    for (let holder: object | null = receiver; holder && !descriptor; holder = Reflect.getPrototypeOf(holder)) {
      if (types.isProxy(holder) || isComputedKey(holder, key)) return ledger.want(receiver, WHOLE);
      if (this.#isHosts(holder)) {
        if (key in holder) return ledger.want(receiver, WHOLE);
        break;
      }
      const checked = ensure(this.#checkedKeys, holder, () => new Set());
      if (!checked.has(key)) ledger.check(holder, { kind: "property", key });
      checked.add(key);
      succeeds(() => (descriptor = Reflect.getOwnPropertyDescriptor(holder!, key)));
    }
    const { value, get, set } = (descriptor ?? {}) as Record<string, unknown>;
    ledger.want(value, demand);
    ledger.want(get, WHOLE);
    ledger.want(set, WHOLE);
    // What is stored there later, or what a getter gives, could be any method.
    if (written || (called && get)) ledger.want(receiver, WHOLE);
    else if (called || get) for (const each of this.#receivers.demandsOf(get ?? value)) ledger.want(receiver, each);
  }

  #subjectOf(fn: Function): Subject | undefined {
    const info = scriptOf(this.#context.session, fn);
    if (!info || info.isNodeInternal) return undefined;
    const script = loadScript(info, fn);
    let subject: Subject | undefined;
    succeeds(() => (subject = { fn, script, site: siteOf(script, fn) }));
    return subject;
  }

  #listWeakEntries(): void {
    const ledger = this.#ledger;
    for (const [collection, keys] of this.#weakKeys) {
      for (const key of [...keys].filter(ledger.has)) {
        keys.delete(key);
        const entry = weakEntryOf(collection, key);
        const [of, items] = [ledger.numberOf(collection), entry.map(ledger.itemFor)];
        this.table.checks.push({ kind: "weak-entry", of, key: ledger.numberOf(key), items });
        ledger.want(entry[1], WHOLE);
      }
    }
  }
}
