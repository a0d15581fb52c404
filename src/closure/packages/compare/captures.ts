// Lists the checks for what a package's functions take from outside themselves: variables, `this`, modules and globals.
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { types } from "node:util";
import { ensure } from "../../../collections.ts";
import { variableIn } from "../../../v8/slots.ts";
import { isNamedBy, listAddedGlobals } from "../../host/additions.ts";
import type { Addition } from "../../host/built-in-members.ts";
import { findDescriptor, isObject } from "../../reflect.ts";
import { type Environment, Environments, type Found, lookUp, type Subject } from "../../scopes/environments.ts";
import { type Binding, DYNAMIC_IMPORT, SUPER, THIS, WHOLE } from "../../source/model.ts";
import { type Script, textOf } from "../../source/script.ts";
import { type Use, usesOf } from "../../source/uses.ts";
import { type Loader, resolveFile } from "../installed.ts";
import type { Check, Variables } from "./checks.ts";
import type { Ledger } from "./ledger.ts";
import { type Context, IGNORED, leewayOf } from "./leeway.ts";
import { isOnlyHandedOut, resumes } from "./self-filled.ts";

/** Whether a variable can be assigned after the package has loaded. */
function isAssigned(binding: Binding): boolean {
  const { seenByEval, frame } = binding.block;
  const canResume = frame.site?.isAsync === true || frame.site?.isGenerator === true;
  return binding.reassigned && (binding.assignedByClosure || seenByEval || canResume);
}

const isFrozenRecord = (value: unknown): boolean =>
  isObject(value) &&
  !types.isProxy(value) &&
  Reflect.getPrototypeOf(value) === Object.prototype &&
  Object.isFrozen(value);

/** Like `lookUp`, and the object of a `with` counts as a scope. */
function find(start: Environment | undefined, name: string): Found | undefined {
  let shadow: Found | undefined;
  const found = lookUp(start, name, (environment) => {
    if (findDescriptor(environment.holders[0]!, name)?.writable !== undefined) shadow ??= { environment, holder: 0 };
  });
  return shadow ?? found;
}

export class Captures {
  /** What each item of a check of variables is. */
  readonly bindings = new Map<Check, [Script, Binding | undefined][]>();
  readonly #context: Context;
  readonly #ledger: Ledger;
  readonly #environments: Environments;
  /** The variables that have been listed, and whether each is looked into. */
  readonly #listed = new Map<Environment, Map<string, boolean>>();
  readonly #scopes = new Map<object, number>();
  /** For each frozen record that variables hold, whether none of them is ever compared with anything. */
  readonly #records = new Map<unknown, boolean>();
  /** The added globals that no function has named yet. */
  #globals?: Addition[];

  constructor(context: Context, ledger: Ledger) {
    this.#context = context;
    this.#ledger = ledger;
    this.#environments = new Environments(context.session, new Set());
  }

  /** The frozen records whose identity the package never tests, so that a copy does as well. */
  get interchangeable(): unknown[] {
    return [...this.#records].filter(([, isHarmless]) => isHarmless).map(([value]) => value);
  }

  list(subjects: readonly Subject[]): void {
    this.#environments.read(subjects).forEach((start, index) => this.#listFor(subjects[index]!, start));
  }

  #listFor(subject: Subject, start: Environment | undefined): void {
    const { fn, script, site } = subject;
    const open: (Check & Variables)[] = [];
    // A class's private methods are not properties, so their variables count as the class's.
    const hidden = site.classParts?.members.flatMap((member) => (member.isPrivate && member.site) || []) ?? [];
    for (const each of [site, ...hidden]) {
      const { variables, syntax, hasEval } = usesOf(script, each);
      for (const use of variables) {
        if (/require$/i.test(use.name)) this.#listLoads(script, use, "require");
        if (use.name !== "require" || use.block) this.#listVariable(subject, start, use, open);
      }
      if (syntax.has(DYNAMIC_IMPORT)) this.#listLoads(script, syntax.get(DYNAMIC_IMPORT)!, "import");
      for (let environment = hasEval ? start : undefined; environment; environment = environment.parent)
        for (const name of environment.block.bindings.keys())
          this.#listVariable(subject, start, { name, demand: WHOLE }, open);
    }
    this.#listGlobals(subject);
    const { syntax } = usesOf(script, site);
    if (site.kind !== "arrow" || !(syntax.has(THIS) || syntax.has(SUPER))) return;
    const [receiver] = this.#ledger.check(fn, { kind: "receiver" });
    this.#ledger.want(receiver, syntax.has(SUPER) ? WHOLE : syntax.get(THIS)!.demand);
  }

  /** `open` are the function's checks so far: one of constants, and one of variables that can change. */
  #listVariable(
    subject: Subject,
    start: Environment | undefined,
    { name, demand }: Pick<Use, "name" | "demand">,
    open: (Check & Variables)[],
  ): void {
    const found = find(start, name);
    if (!found) return;
    const value = variableIn(found.environment.holders[found.holder]!, name);
    const listed = ensure(this.#listed, found.environment, () => new Map());
    if (ensure(listed, name, () => this.#addVariable(subject, found, name, value, open)))
      this.#ledger.want(value, demand);
  }

  /** Says whether the value is compared, and so has to be looked into. */
  #addVariable(
    { fn, script }: Subject,
    { environment, holder }: Found,
    name: string,
    value: unknown,
    open: (Check & Variables)[],
  ): boolean {
    const ledger = this.#ledger;
    const binding = environment.block.bindings.get(name);
    const leeway = binding
      ? leewayOf(this.#context, script, binding, value)
      : /^__(?:dir|file)name$/.test(name)
        ? IGNORED
        : undefined;
    if (leeway === IGNORED) return false;
    this.#environments.noteVariable(environment, name, value);
    // What an import or an undeclared variable holds can be changed from another script.
    const isWrappers = name === "exports" || name === "module";
    const isConstant = binding ? binding.kind !== "import" && !isAssigned(binding) : isWrappers;
    let check = open.find((each) => each.isConstant === isConstant);
    if (!check) {
      check = {
        kind: "variables",
        of: ledger.numberOf(fn),
        names: [],
        scopes: [],
        exported: [],
        isConstant,
        items: [],
      };
      open.push(check);
      ledger.table.checks.push(check);
    }
    if (leeway) (check.leeways ??= new Map()).set(check.items.length, leeway);
    check.names.push(name);
    check.scopes.push(ensure(this.#scopes, environment.holders[holder]!, () => this.#scopes.size));
    check.items.push(leeway ? undefined : ledger.itemFor(value));
    ensure(this.bindings, check, () => []).push([script, binding]);
    if (leeway) return false;
    if (!isConstant && binding?.exported) check.exported.push(name);
    if (!isConstant && !(binding?.kind === "import" && typeof value === "function")) ledger.table.hasVariables = true;
    if (types.isRegExp(value) && resumes(script, binding)) ledger.check(value, { kind: "property", key: "lastIndex" });
    if (isFrozenRecord(value))
      this.#records.set(value, this.#records.get(value) !== false && isOnlyHandedOut(script, binding));
    return true;
  }

  /** What a function loads when it runs is part of the state, where that is loaded already. */
  #listLoads({ file: from }: Script, { references }: Use, loader: Loader): void {
    const { loaded } = this.#context;
    const { lazy, unloaded } = this.#ledger.table;
    for (const { specifier } of from ? references : []) {
      const file = specifier && !isBuiltin(specifier) && resolveFile(specifier, dirname(from!), loader);
      if (!file || lazy.has(file) || unloaded.some(([each]) => each === file)) continue;
      if (!loaded.isLoadedFor(file, loader)) unloaded.push([file, loader]);
      else {
        const exports = loaded.exportsOf(file);
        lazy.set(file, { number: this.#ledger.addRoot(exports), isModule: !loaded.isRequired(file) });
        this.#ledger.want(exports, WHOLE);
      }
    }
  }

  /** A package may keep its state in a global, so that two copies of it share that. */
  #listGlobals({ fn, script, site }: Subject): void {
    for (const global of (this.#globals ??= listAddedGlobals())) {
      const { key } = global;
      const name = typeof key === "symbol" ? Symbol.keyFor(key) : key;
      if (name === undefined || !isNamedBy(global, [{ script, text: textOf(script, site), isPackage: true }])) continue;
      this.#globals = this.#globals.filter((each) => each !== global);
      const [value] = this.#ledger.check(fn, { kind: "global", key: name, isSymbol: typeof key === "symbol" });
      this.#ledger.want(value, WHOLE);
    }
  }
}
