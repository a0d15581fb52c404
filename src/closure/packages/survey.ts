// Lists the checks that describe a freshly loaded package.
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { types } from "node:util";
import { ensure } from "../../collections.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { variableIn } from "../../v8/slots.ts";
import type { Host } from "../host/host.ts";
import { hasIdentity, isObject, succeeds } from "../reflect.ts";
import { type Environment, Environments, lookUp, type Subject } from "../scopes/environments.ts";
import type { Binding } from "../source/model.ts";
import { loadScript, siteOf } from "../source/script.ts";
import { usesOf } from "../source/uses.ts";
import { collectionTypeOf, entriesOf } from "../values/collections.ts";
import { resolveFile } from "./installed.ts";
import { fillingOf, isOnlyHandedOut } from "./self-filled.ts";
import { type Check, HOSTS, type Item, StateReader } from "./state.ts";

const isFrozenRecord = (value: unknown): boolean =>
  isObject(value) &&
  !types.isProxy(value) &&
  Reflect.getPrototypeOf(value) === Object.prototype &&
  Object.isFrozen(value);

/** Whether a variable can be assigned after the package has loaded. */
function canChange(binding: Binding | undefined): boolean {
  if (!binding?.reassigned) return false;
  const {
    seenByEval,
    frame: { site },
  } = binding.block;
  return binding.assignedByClosure || seenByEval || site?.isAsync === true || site?.isGenerator === true;
}

export class Survey {
  readonly checks: Check[] = [];
  /** The files of the functions that were found. */
  readonly files = new Set<string>();
  /** The files that those functions load when they run. */
  readonly lazyFiles = new Set<string>();
  readonly #session: Session;
  readonly #reader: StateReader;
  readonly #environments: Environments;
  readonly #numbers = new Map<unknown, number>();
  readonly #values: (object | symbol)[] = [];
  readonly #listed = new Map<Environment, Set<string>>();
  readonly #scopes = new Map<object, number>();
  #weak: { of: number; key: unknown }[] = [];
  /** For each frozen record that variables hold, whether none of them is ever compared with anything. */
  readonly #records = new Map<unknown, boolean>();
  #next = 0;

  constructor(session: Session, host: Host, roots: readonly unknown[]) {
    this.#session = session;
    this.#reader = new StateReader(session, host);
    this.#environments = new Environments(session, new Set(), true);
    for (const root of roots) this.#numbers.set(root, this.#values.push(root as object) - 1);
    // All that the exports lead to comes first, so the rest is known to be private.
    for (let isPrivate = false; this.#next < this.#values.length; isPrivate = true) {
      this.#listVariables(this.#listStates(isPrivate));
      this.#listWeakEntries();
    }
  }

  /** The numbers of the frozen records whose identity the package never tests, so that a copy does as well. */
  get interchangeable(): number[] {
    return [...this.#records].filter(([, isHarmless]) => isHarmless).map(([value]) => this.#numbers.get(value)!);
  }

  readonly #item = (value: unknown): Item =>
    hasIdentity(value) ? [ensure(this.#numbers, value, () => this.#values.push(value) - 1)] : (value as Item);

  #listStates(isPrivate: boolean): Subject[] {
    const subjects: Subject[] = [];
    for (; this.#next < this.#values.length; this.#next++) {
      const [of, value] = [this.#next, this.#values[this.#next]!];
      if (!hasIdentity(value)) continue;
      const state = this.#reader.state(value, isPrivate);
      this.checks.push({ of, isPrivate, items: state.map(this.#item) });
      if (state[0] === HOSTS || typeof value === "symbol") continue;
      const type = collectionTypeOf(value);
      if (type?.startsWith("Weak"))
        for (const [key] of entriesOf(this.#session, value, type)) this.#weak.push({ of, key });
      const info =
        typeof value === "function" && typeof state[0] === "string" ? scriptOf(this.#session, value) : undefined;
      if (!info) continue;
      if (info.file) this.files.add(info.file);
      const script = loadScript(info, value as Function);
      succeeds(() => subjects.push({ fn: value as Function, script, site: siteOf(script, value as Function) }));
    }
    return subjects;
  }

  #listVariables(subjects: readonly Subject[]): void {
    this.#environments.read(subjects).forEach((start, index) => {
      const { fn, script, site } = subjects[index]!;
      const of = this.#numbers.get(fn)!;
      const [constant, assigned] = [true, false].map((isConstant): Check => ({
        of,
        variables: [],
        scopes: [],
        lazy: [],
        caches: [],
        exported: [],
        isConstant,
        items: [],
      }));
      // A class's private methods are not properties, so their variables count as the class's.
      const sites = [
        site,
        ...(site.classParts?.members.flatMap((member) => (member.isPrivate && member.site) || []) ?? []),
      ];
      for (const { name, references } of sites.flatMap((each) => usesOf(script, each).variables)) {
        for (const { specifier } of /require$/i.test(name) && script.file ? references : []) {
          const file = specifier && !isBuiltin(specifier) && resolveFile(specifier, dirname(script.file!), "require");
          if (file) this.lazyFiles.add(file);
        }
        const found = lookUp(start, name);
        if (!found) continue;
        const { environment, holder } = found;
        const listed = ensure(this.#listed, environment, () => new Set());
        if (listed.has(name)) continue;
        listed.add(name);
        const binding = environment.block.bindings.get(name);
        const [value, filling] = [variableIn(environment.holders[holder]!, name), fillingOf(script, binding)];
        const isConstant = binding?.kind === "import" ? typeof value === "function" : !canChange(binding);
        if (filling === "random" || (isConstant && environment.block.once && !hasIdentity(value))) continue;
        this.#environments.noteVariable(environment, name, value);
        const check = (isConstant ? constant : assigned)!;
        check.variables!.push(name);
        check.scopes!.push(ensure(this.#scopes, environment.holders[holder]!, () => this.#scopes.size));
        check.items.push(filling === "cache" ? undefined : this.#item(value));
        if (filling === "cache") check.caches!.push(name);
        if (!isConstant && binding?.exported) check.exported!.push(name);
        if (isFrozenRecord(value))
          this.#records.set(value, this.#records.get(value) !== false && isOnlyHandedOut(script, binding));
        if (filling === "lazy" && (value === undefined || value === null)) check.lazy!.push(name);
      }
      this.checks.push(...[constant!, assigned!].filter(({ items }) => items.length > 0));
    });
  }

  #listWeakEntries(): void {
    this.#weak = this.#weak.filter(({ of, key }) => {
      const weakKey = this.#numbers.get(key);
      if (weakKey !== undefined)
        this.checks.push({ of, weakKey, items: this.#reader.weakEntry(this.#values[of], key).map(this.#item) });
      return weakKey === undefined;
    });
  }
}
