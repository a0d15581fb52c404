// Lists the checks for all of a package's state that a value can observe.
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { types } from "node:util";
import { ensure } from "../../../collections.ts";
import { scriptOf } from "../../../v8/scripts.ts";
import { variableIn } from "../../../v8/slots.ts";
import { isNamedBy, listAddedGlobals } from "../../host/additions.ts";
import type { Addition } from "../../host/built-in-members.ts";
import { hasIdentity, isObject, succeeds } from "../../reflect.ts";
import { isComputedKey } from "../../routes.ts";
import { type Environment, Environments, lookUp, type Subject } from "../../scopes/environments.ts";
import { type Binding, type Demand, type PropertyUse, SUPER, THIS, WHOLE } from "../../source/model.ts";
import { loadScript, type Script, siteOf } from "../../source/script.ts";
import { type Use, usesOf } from "../../source/uses.ts";
import { textOf } from "../flow.ts";
import { packageOf, resolveFile } from "../installed.ts";
import { knownScratchKeys } from "../known.ts";
import { isCommonjsModule } from "../loaded.ts";
import { drawnMembers } from "../randomness.ts";
import { type Check, type Difference, type Item, keyAt, type Leeway, type Table, type Variables } from "./checks.ts";
import { type Context, IGNORED, leewayOf } from "./leeway.ts";
import { Receivers } from "./receivers.ts";
import { isOnlyHandedOut, resumes } from "./self-filled.ts";
import { type OwnReading, readOwn, weakEntryOf, weakKeysOf } from "./state.ts";
import { leewayOfProperty, leewayOfVariable } from "./varying.ts";

/** What Node keeps in a stream or an agent about connections and data in transit. */
const TRAFFIC =
  "_readableState _writableState _handle _sessionCache sockets freeSockets requests totalSocketCount".split(" ");
const EXPORTS: PropertyUse = { key: "exports", demand: WHOLE, called: false, written: false };

/** What is known of one value. */
interface Found {
  number: number;
  isHosts?: boolean;
  isWhole: boolean;
  demands?: Set<Demand>;
  keys?: Set<string>;
}

/** Whether a variable can be assigned after the package has loaded. */
function canChange(binding: Binding | undefined): boolean {
  if (!binding?.reassigned) return false;
  const { seenByEval, frame } = binding.block;
  return binding.assignedByClosure || seenByEval || frame.site?.isAsync === true || frame.site?.isGenerator === true;
}

const isFrozenRecord = (value: unknown): boolean =>
  isObject(value) &&
  !types.isProxy(value) &&
  Reflect.getPrototypeOf(value) === Object.prototype &&
  Object.isFrozen(value);

export class Survey {
  readonly table: Table = { checks: [], required: new Map(), unloaded: [], interchangeable: [] };
  /** The value that has each number. */
  readonly values: unknown[] = [];
  /** The files of the functions that were found. */
  readonly files = new Set<string>();
  readonly #context: Context;
  readonly #environments: Environments;
  readonly #receivers: Receivers;
  readonly #found = new Map<unknown, Found>();
  readonly #wanted: [value: object | symbol, demand: Demand][] = [];
  #subjects: Subject[] = [];
  /** The variables that have been listed, and whether each is looked into. */
  readonly #listed = new Map<Environment, Map<string, boolean>>();
  readonly #scopes = new Map<object, number>();
  readonly #bindings = new Map<Check, [Script, Binding | undefined][]>();
  readonly #weakKeys = new Map<object, Set<unknown>>();
  /** For each frozen record that variables hold, whether none of them is ever compared with anything. */
  readonly #records = new Map<unknown, boolean>();
  /** The added globals that no function has named yet. */
  #globals?: Addition[];
  #lastFile?: string;
  readonly #cursors: RegExp[] = [];

  constructor(context: Context, roots: readonly (readonly [exports: unknown, demand: Demand])[]) {
    this.#context = context;
    this.#environments = new Environments(context.session, new Set());
    this.#receivers = new Receivers(context.session, (fn) => this.#subjectOf(fn));
    for (const [root] of roots) this.#addRoot(root);
    for (const [root, demand] of roots) this.#want(root, demand);
    while (this.#wanted.length > 0) {
      for (const [value, demand] of this.#wanted) this.#look(value, demand);
      this.#wanted.length = 0;
      const subjects = this.#subjects.splice(0);
      this.#environments.read(subjects).forEach((start, index) => this.#listCaptures(subjects[index]!, start));
      this.#listWeakEntries();
    }
    for (const collection of this.#weakKeys.keys()) {
      const size = weakKeysOf(context.session, collection).filter((key) => this.#found.has(key)).length;
      this.table.checks.push({ kind: "weak-size", of: this.#numberOf(collection), items: [size] });
    }
    for (const [value, isHarmless] of this.#records)
      if (isHarmless) this.table.interchangeable.push(this.#numberOf(value));
  }

  /** The leeway for a difference, should two fresh loads turn out to differ there too. */
  leewayFor({ check: index, position, found }: Difference, loadedFiles: readonly string[]): Leeway | undefined {
    const check = this.table.checks[index]!;
    const variable = this.#bindings.get(check)?.[position];
    if (variable) return leewayOfVariable(...variable, found);
    const key = keyAt(check, position);
    return key === undefined ? undefined : leewayOfProperty(this.values[check.of], key, this.files, loadedFiles);
  }

  #addRoot(value: unknown): number {
    const number = this.values.push(value) - 1;
    if (!this.#found.has(value)) this.#found.set(value, { number, isWhole: false });
    return number;
  }

  #numberOf(value: unknown): number {
    return this.#found.get(value)?.number ?? this.#addRoot(value);
  }

  readonly #item = (value: unknown): Item => (hasIdentity(value) ? [this.#numberOf(value)] : (value as Item));

  #want(value: unknown, demand: Demand): void {
    if (!hasIdentity(value)) return;
    const found = this.#found.get(value)!;
    if (found.isWhole || (demand !== WHOLE && found.demands?.has(demand))) return;
    if (demand === WHOLE) found.isWhole = true;
    else (found.demands ??= new Set()).add(demand);
    this.#wanted.push([value, demand]);
  }

  #check(value: object | symbol, reading: OwnReading): unknown[] {
    const state = readOwn(this.#context.session, value, reading);
    this.table.checks.push({ ...reading, of: this.#numberOf(value), items: state.map(this.#item) });
    return state;
  }

  #look(value: object | symbol, demand: Demand): void {
    if (this.#isHosts(value)) return;
    if (demand !== WHOLE && typeof value !== "symbol") {
      if (!this.#found.get(value)!.isWhole) for (const use of demand) this.#lookAtProperty(value, use);
    } else if (typeof value === "symbol" || types.isProxy(value) || !isCommonjsModule(value)) this.#lookAtWhole(value);
    else this.#lookAtProperty(value, EXPORTS);
  }

  /** A function of the program's is not looked into either: no fresh load has it. */
  #isHosts(value: object | symbol): boolean {
    const found = this.#found.get(value)!;
    if (found.isHosts !== undefined || typeof value === "symbol" || types.isProxy(value)) return found.isHosts === true;
    const { session, host } = this.#context;
    const script = typeof value === "function" ? scriptOf(session, value) : undefined;
    const type = script ? undefined : host.classesOf(value)[0];
    const isNodes = type?.isLanguage === false && type.prototype === Reflect.getPrototypeOf(value);
    found.isHosts = script
      ? script.isNodeInternal || (script.file !== undefined && !packageOf(script.file))
      : host.routeTo(value) !== undefined ||
        (isNodes && !/^(?:Event(?:Emitter|Target)|Agent|Buffer|Module)$/.test(type.name));
    if (found.isHosts) this.#check(value, { kind: "host" });
    return found.isHosts;
  }

  #lookAtWhole(value: object | symbol): void {
    const subject = typeof value === "function" ? this.#subjectOf(value) : undefined;
    if (subject) this.#subjects.push(subject);
    if (subject?.script.file) this.files.add((this.#lastFile = subject.script.file));
    const reading: OwnReading = { kind: "state" };
    if (typeof value !== "symbol" && !types.isProxy(value)) {
      const type = subject ? undefined : this.#context.host.classesOf(value)[0];
      const omitted = knownScratchKeys(this.#lastFile, value);
      if (subject?.site.classParts) omitted.push(...drawnMembers(subject.script, subject.fn));
      else if (type?.name === "RegExp") omitted.push("lastIndex");
      else if (type?.isLanguage === false && !type.name.startsWith("Event")) {
        omitted.push(...TRAFFIC);
        reading.omitsSymbols = true;
      }
      if (omitted.length > 0) reading.omitted = omitted;
    }
    for (const each of this.#check(value, reading)) this.#want(each, WHOLE);
    if (types.isWeakMap(value) || types.isWeakSet(value))
      this.#weakKeys.set(value, new Set(weakKeysOf(this.#context.session, value)));
  }

  #lookAtProperty(receiver: object, { key, demand, called, written }: PropertyUse): void {
    let descriptor: PropertyDescriptor | undefined;
    let holder: object | null = receiver;
    for (; holder && !descriptor; holder = Reflect.getPrototypeOf(holder)) {
      if (types.isProxy(holder) || isComputedKey(holder, key)) return this.#want(receiver, WHOLE);
      const isHosts = this.#isHosts(holder);
      if (isHosts && key in holder) return this.#want(receiver, WHOLE);
      if (isHosts) break;
      const keys = (this.#found.get(holder)!.keys ??= new Set());
      if (!keys.has(key)) this.#check(holder, { kind: "property", key });
      keys.add(key);
      succeeds(() => (descriptor = Reflect.getOwnPropertyDescriptor(holder!, key)));
    }
    const { value, get, set } = (descriptor ?? {}) as Record<string, unknown>;
    this.#want(value, demand);
    this.#want(get, WHOLE);
    this.#want(set, WHOLE);
    // What is stored there later, or what a getter gives, could be any method.
    if (written || (called && get)) this.#want(receiver, WHOLE);
    else if (called || get) for (const each of this.#receivers.demandsOf(get ?? value)) this.#want(receiver, each);
  }

  #subjectOf(fn: Function): Subject | undefined {
    const info = scriptOf(this.#context.session, fn);
    if (!info || info.isNodeInternal) return undefined;
    const script = loadScript(info, fn);
    let subject: Subject | undefined;
    succeeds(() => (subject = { fn, script, site: siteOf(script, fn) }));
    return subject;
  }

  #listCaptures(subject: Subject, start: Environment | undefined): void {
    const { fn, script, site } = subject;
    const checks: (Check & Variables)[] = [];
    // A class's private methods are not properties, so their variables count as the class's.
    const hidden = site.classParts?.members.flatMap((member) => (member.isPrivate && member.site) || []) ?? [];
    for (const each of [site, ...hidden]) {
      const { variables, hasEval } = usesOf(script, each);
      for (const use of variables) this.#listVariable(subject, start, use, checks);
      for (let environment = hasEval ? start : undefined; environment; environment = environment.parent)
        for (const name of environment.block.bindings.keys())
          this.#listVariable(subject, start, { name, demand: WHOLE, written: true, references: [] }, checks);
    }
    this.table.checks.push(...checks);
    for (const pattern of this.#cursors.splice(0)) this.#check(pattern, { kind: "property", key: "lastIndex" });
    this.#listGlobals(subject);
    const { syntax } = usesOf(script, site);
    if (site.kind !== "arrow" || !(syntax.has(THIS) || syntax.has(SUPER))) return;
    const [receiver] = this.#check(fn, { kind: "receiver" });
    this.#want(receiver, syntax.has(SUPER) ? WHOLE : syntax.get(THIS)!.demand);
  }

  #listVariable(
    { fn, script }: Subject,
    start: Environment | undefined,
    use: Use,
    checks: (Check & Variables)[],
  ): void {
    const { name, demand } = use;
    if (/require$/i.test(name) && this.#noteLoads(script, use)) return;
    const found = lookUp(start, name);
    if (!found) return;
    const { environment } = found;
    const holder = environment.holders[found.holder]!;
    const value = variableIn(holder, name);
    const listed = ensure(this.#listed, environment, () => new Map());
    if (!listed.has(name)) {
      const binding = environment.block.bindings.get(name);
      const leeway = leewayOf(this.#context, script, binding, value);
      listed.set(name, !leeway);
      if (leeway === IGNORED) return;
      this.#environments.noteVariable(environment, name, value);
      const isConstant = binding?.kind === "import" ? typeof value === "function" : !canChange(binding);
      let check = checks.find((each) => each.isConstant === isConstant);
      if (!check) {
        check = {
          kind: "variables",
          of: this.#numberOf(fn),
          names: [],
          scopes: [],
          exported: [],
          isConstant,
          items: [],
        };
        checks.push(check);
      }
      if (leeway) (check.leeways ??= new Map()).set(check.items.length, leeway);
      check.names.push(name);
      check.scopes.push(ensure(this.#scopes, holder, () => this.#scopes.size));
      check.items.push(leeway ? undefined : this.#item(value));
      if (!isConstant && binding!.exported) check.exported.push(name);
      ensure(this.#bindings, check, () => []).push([script, binding]);
      if (!leeway && types.isRegExp(value) && resumes(script, binding)) this.#cursors.push(value);
      if (!leeway && isFrozenRecord(value))
        this.#records.set(value, this.#records.get(value) !== false && isOnlyHandedOut(script, binding));
    }
    if (listed.get(name)) this.#want(value, demand);
  }

  /** What a function requires when it runs is part of the state. Says whether the variable is the module's `require`. */
  #noteLoads({ file: from }: Script, { name, block, references }: Use): boolean {
    const { loaded } = this.#context;
    const { required, unloaded } = this.table;
    for (const { specifier } of from ? references : []) {
      const file = specifier && !isBuiltin(specifier) && resolveFile(specifier, dirname(from!), "require");
      if (!file || required.has(file) || unloaded.includes(file)) continue;
      if (!loaded.isRequired(file)) unloaded.push(file);
      else {
        required.set(file, this.#addRoot(loaded.requiredExports(file)));
        this.#want(loaded.requiredExports(file), WHOLE);
      }
    }
    return name === "require" && !block;
  }

  /** A package may keep its state in a global, so that two copies of it share that. */
  #listGlobals({ fn, script, site }: Subject): void {
    for (const global of (this.#globals ??= listAddedGlobals())) {
      const { key } = global;
      const name = typeof key === "symbol" ? Symbol.keyFor(key) : key;
      if (name === undefined || !isNamedBy(global, [{ script, text: textOf(script, site), isPackage: true }])) continue;
      this.#globals = this.#globals.filter((each) => each !== global);
      this.#want(this.#check(fn, { kind: "global", key: name, isSymbol: typeof key === "symbol" })[0], WHOLE);
    }
  }

  #listWeakEntries(): void {
    for (const [collection, keys] of this.#weakKeys) {
      for (const key of keys) {
        if (!this.#found.has(key)) continue;
        keys.delete(key);
        const entry = weakEntryOf(collection, key);
        const of = this.#numberOf(collection);
        this.table.checks.push({ kind: "weak-entry", of, key: this.#numberOf(key), items: entry.map(this.#item) });
        this.#want(entry[1], WHOLE);
      }
    }
  }
}
