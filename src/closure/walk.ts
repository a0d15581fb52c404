// One pass from the root over all that it reaches.
import { types } from "node:util";
import { Refusal } from "../errors.ts";
import type { Settings } from "../options.ts";
import { type ScriptInfo, scriptOf } from "../v8/scripts.ts";
import type { Session } from "../v8/session.ts";
import type { Graph, Node, Value } from "./graph.ts";
import type { Replacements } from "./hook.ts";
import { CarriedAdditions } from "./host/additions.ts";
import { Host } from "./host/host.ts";
import { blame, Nodes } from "./nodes.ts";
import { listImports } from "./packages/imports.ts";
import { packageOf } from "./packages/installed.ts";
import { isCommonjsModule, LoadedModules } from "./packages/loaded.ts";
import { ModuleVariables } from "./packages/module-variables.ts";
import { type Choices, Packages, WAIT } from "./packages/packages.ts";
import { Places } from "./packages/places.ts";
import { redrawMembers, redrawPool } from "./packages/redraw.ts";
import { Target } from "./packages/target.ts";
import { pathTo, slot } from "./paths.ts";
import { nameOf, sourceTextOf } from "./reflect.ts";
import { isPortable } from "./routes.ts";
import { Closures } from "./scopes/closures.ts";
import { SUPER, THIS } from "./source/model.ts";
import { loadScript, type Script, siteOf } from "./source/script.ts";
import { Builder, namedShape } from "./values/builder.ts";
import { ValueReader } from "./values/reader.ts";
import { findTemplates, isStringsOfReachedTemplate } from "./values/templates.ts";

/** What one pass learns for the next. */
export interface Memory {
  replacements: Replacements;
  choices: Choices;
  reloaded: Set<Script>;
}

export class Walk {
  readonly nodes: Nodes;
  readonly #settings: Settings;
  readonly #session: Session;
  readonly #memory: Memory;
  readonly #host: Host;
  readonly #loaded: LoadedModules;
  readonly #packages: Packages;
  readonly #places: Places;
  readonly #moduleVariables: ModuleVariables;
  readonly #values: ValueReader;
  readonly #closures: Closures;
  readonly #additions: CarriedAdditions;
  readonly #root: Value;

  constructor(root: unknown, settings: Settings, session: Session, memory: Memory) {
    const nodes = (this.nodes = new Nodes(settings, memory.replacements));
    const [host, target, loaded] = [new Host(session), new Target(settings), new LoadedModules(session)];
    const packages = new Packages(memory.choices, nodes, host, session, target, loaded);
    const places = new Places(nodes, target, settings.locate);
    const builder = new Builder(nodes, host);
    nodes.relocate = places.relocate;
    this.#settings = settings;
    this.#session = session;
    this.#memory = memory;
    this.#host = host;
    this.#loaded = loaded;
    this.#packages = packages;
    this.#places = places;
    this.#moduleVariables = new ModuleVariables({ nodes, session, host, target, loaded, packages, places });
    this.#values = new ValueReader(nodes, host, builder, session, (fn) => this.#ignoresReceiver(fn));
    this.#closures = new Closures(nodes, builder, session, memory.reloaded, this.#moduleVariables);
    this.#additions = new CarriedAdditions(nodes, host);
    const ownName = typeof root === "function" && !nodes.secrets.refusalFor(nameOf(root)) ? nameOf(root) : "";
    const rootName = settings.exportName === "default" ? ownName || "value" : settings.exportName;
    this.#root = blame(undefined, () => nodes.visit(root, undefined, slot(rootName)));
  }

  get pendingPromises(): readonly Node[] {
    return this.#values.pendingPromises;
  }

  /** Reads until nothing is left, or until it needs the exports of a module. Then it gives what to wait for. */
  advance(): Promise<void>[] {
    const { awaited } = this.#loaded;
    const isNamedOnTarget = (key: unknown): boolean =>
      (typeof key === "symbol" && isPortable(key)) ||
      this.#closures.functionObjects.isPrototype(key) ||
      this.#packages.isExported(key) ||
      this.#host.routeTo(key) !== undefined ||
      isStringsOfReachedTemplate(key, this.#closures.all);
    do {
      this.#readQueue();
      if (awaited.length > 0) return awaited.splice(0);
    } while (
      this.#closures.captureBatch() ||
      this.#values.collections.admitWeakEntries(isNamedOnTarget) ||
      this.#additions.admit(this.#closures.all)
    );
    return [];
  }

  /** Whether the imported packages may stay imported. If not, there may be something to wait for first. */
  review(): { isSound: boolean; awaited: Promise<void>[] } {
    const isSound = !this.#closures.isMisread && this.#packages.review();
    return { isSound, awaited: [...this.#packages.awaited, ...this.#loaded.awaited] };
  }

  finish(): Graph {
    this.#values.finish();
    this.#closures.finish(this.#values.namespaces.exports);
    const { copiedFrom, entries } = this.#packages;
    return {
      root: this.#root,
      nodes: this.nodes.all,
      additions: this.#additions.carried,
      templates: findTemplates(this.nodes, this.#closures.all),
      variables: this.#closures.variables.listed,
      copiedPackages: [...copiedFrom].map(([installed, from]) => ({
        name: installed.name,
        reason: this.#memory.choices.copied.get(installed)!,
        from,
      })),
      imports: listImports(
        this.nodes.all,
        [...entries, ...this.#moduleVariables.loaders.lazyImports],
        this.#places.packages,
        this.#settings.format,
      ),
      located: this.#places.located,
    };
  }

  #readQueue(): void {
    const { nodes } = this;
    let node: Node | undefined;
    try {
      while (this.#loaded.awaited.length === 0 && (node = nodes.nextToRead()))
        if (!nodes.isRead(node)) this.#read(node);
    } catch (error) {
      throw error instanceof Refusal ? error.at(pathTo(node)) : error;
    }
  }

  #read(node: Node): void {
    const { nodes } = this;
    const value = nodes.liveValue(node) as object | symbol;
    const script = typeof value === "function" ? scriptOf(this.#session, value) : undefined;
    const route =
      this.#host.routeTo(value, this.#settings.format) ??
      this.#packages.routeTo(node, value, script?.file) ??
      this.#additions.routeToReplaced(value);
    if (route === WAIT) return nodes.reread(node);
    if (route) node.shape = namedShape(nodes, node, route);
    else if (typeof value === "symbol") this.#values.readSymbol(node, value);
    else if (!this.#copy(node, value, script)) return;
    nodes.markRead(node);
  }

  /** False for an object that was read only in part. */
  #copy(node: Node, value: object, script: ScriptInfo | undefined): boolean {
    const isProxy = types.isProxy(value);
    if (!isProxy && typeof value !== "function" && this.#values.readFamiliar(node, value)) return true;
    if (redrawPool(this.nodes, this.#session, node, value)) return true;
    if (isProxy && this.#values.readRunnersModule(node, value)) return false;
    if (isProxy) this.#values.readProxy(node, value);
    else if (typeof value !== "function") {
      const isModule = isCommonjsModule(value);
      if (isModule) this.#moduleVariables.readModuleObject(node, value);
      if (isModule || !this.#values.readObject(node, value)) return false;
    } else if (script && !script.isNodeInternal) this.#closures.read(node, value, script);
    else if (this.#moduleVariables.isRequire(value)) this.#moduleVariables.readRequire(node, value);
    else this.#values.readHostFunction(node, value);
    if (packageOf(script?.file)) redrawMembers(this.nodes, this.#session, node, value as Function);
    const keys = this.#closures.privates.noteObject(node, value);
    if (keys.length > 0 && !isProxy) this.#packages.noteInstanceWithPrivates(value, keys);
    return true;
  }

  /** Whether calling the function as a method shows it nothing of the object. */
  #ignoresReceiver(fn: Function): boolean {
    const info = scriptOf(this.#session, fn);
    if (!info || info.isNodeInternal) return false;
    if (!/\b(?:this|super|eval)\b/.test(sourceTextOf(fn))) return true;
    if (packageOf(info.file)) return false;
    const script = loadScript(info, fn);
    const { kind, inner, references } = siteOf(script, fn);
    const own = references.flatMap(({ start, end }) => script.references.slice(start, end));
    return (
      kind === "arrow" ||
      (!inner.seenByEval && !own.some(({ name, to }) => (name === THIS || name === SUPER) && to === inner))
    );
  }
}
