// Decides, for each package, between importing it on the target and copying it. It is all or nothing, since half a
// copy breaks private symbols, classes and registries.
import { append, ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import type { Node } from "../graph.ts";
import type { Host } from "../host/host.ts";
import { blame, type Nodes } from "../nodes.ts";
import { chainOf, isObject, ownValue, sourceTextOf } from "../reflect.ts";
import { indexRoutes, rootRoute, type Route, stillHolds } from "../routes.ts";
import { compareWithFreshLoad } from "./configuration.ts";
import { type Package, packageOf } from "./installed.ts";
import { isCommonjsModule, isReExport, type LoadedModules } from "./loaded.ts";
import type { Entry, Target } from "./target.ts";

/** What outlasts one pass of a capture. Choices only ever move from importing to copying. */
export interface Choices {
  copied: Map<Package, string>;
  /** The files whose exports are worth looking in, in order of preference. */
  opened: Set<string>;
  /** Whether anything but whole modules has been looked for. Until then, their members need no index. */
  looksInside: boolean;
}

/** The answer for a value whose package's exports are still on their way. */
export const WAIT = Symbol("wait");

interface Exported {
  entry: Entry;
  route: Route;
}

interface Reference {
  nodes: Node[];
  roots: Map<Entry, unknown>;
}

/** The real root depends on the specifier, and is put in when a route is used. */
const startAt = (exports: object): Route => rootRoute(exports, { kind: "global", code: "" });
const indexes = new WeakMap<object, Map<unknown, Route>>();

export class Packages {
  readonly awaited: Promise<void>[] = [];
  /** The first node that was copied from each package. */
  readonly copiedFrom = new Map<Package, Node>();
  readonly #choices: Choices;
  readonly #nodes: Nodes;
  readonly #host: Host;
  readonly #session: Session;
  readonly #target: Target;
  readonly #loaded: LoadedModules;
  readonly #indexed = new Set<string>();
  readonly #imported = new Map<Package, unknown[]>();
  readonly #roots: [Entry, object][] = [];
  readonly #exported = new Map<unknown, Exported[]>();
  readonly #references = new Map<Package, Reference>();

  constructor(choices: Choices, nodes: Nodes, host: Host, session: Session, target: Target, loaded: LoadedModules) {
    this.#choices = choices;
    this.#nodes = nodes;
    this.#host = host;
    this.#session = session;
    this.#target = target;
    this.#loaded = loaded;
    for (const file of choices.opened) this.#index(file);
  }

  get entries(): Entry[] {
    return [...this.#references.values()].flatMap(({ roots }) => [...roots.keys()]);
  }

  isCopied(installed: Package): boolean {
    if (!this.#choices.copied.has(installed) && this.#target.isInline(installed))
      this.#copy(installed, "it is listed in `inline`");
    return this.#choices.copied.has(installed);
  }

  /** Makes the exports of a package's file known, and says whether they are there yet. */
  open(file: string, looksInside = true): boolean {
    if (looksInside) this.#lookInside();
    const installed = packageOf(file);
    if (!installed || this.isCopied(installed)) return true;
    return this.#openAll([...this.#target.mainFiles(installed), file]);
  }

  /** Notes the value of a name that reached code imports from a file. */
  noteImport(file: string, value: unknown): void {
    const installed = packageOf(file);
    if (installed) append(this.#imported, installed, value);
    this.open(file);
  }

  /** How the target's import leads to the value. Undefined for one that has to be copied. `file` defines it. */
  routeTo(node: Node, value: unknown, file: string | undefined): Route | typeof WAIT | undefined {
    const owner = packageOf(file);
    if (owner && this.isCopied(owner)) return void ensure(this.copiedFrom, owner, () => node);
    const exporter = this.#loaded.fileExporting(value);
    if (exporter && !this.#find(value) && !(this.open(exporter, false) && (this.#find(value) || this.open(exporter))))
      return WAIT;
    if (owner && !this.#find(value) && !this.open(file!)) return WAIT;
    if (owner && !this.#find(value) && !this.#openAll(this.#target.listedFiles(owner))) return WAIT;
    const found = this.#find(value);
    if (found) {
      const { entry, route } = found;
      const reference = ensure(this.#references, entry.package, () => ({ nodes: [], roots: new Map() }));
      let root = route;
      while (root.parent) root = root.parent;
      reference.nodes.push(node);
      reference.roots.set(entry, root.value);
      return { ...route, root: { kind: "module", specifier: entry.specifier, as: entry.as } };
    }
    if (!owner) return undefined;
    const isOnTarget = this.#target.nameOf(owner) !== undefined;
    this.#copy(
      owner,
      isOnTarget ? "the value holds a function of it that no export leads to" : "the target does not have it",
    );
    this.copiedFrom.set(owner, node);
    return undefined;
  }

  /** Only a class's own text can give an object its private fields, so such a class cannot be imported. */
  noteInstanceWithPrivates(object: object, keys: readonly symbol[]): void {
    const names = keys.map(({ description }) => (description?.startsWith("#") ? description : "#"));
    for (const prototype of chainOf(Reflect.getPrototypeOf(object))) {
      const constructor = ownValue(prototype, "constructor");
      if (!this.#host.isProgramFunction(constructor)) continue;
      const owner = packageOf(scriptOf(this.#session, constructor)!.file);
      if (owner && !this.isCopied(owner) && names.some((name) => sourceTextOf(constructor).includes(name))) {
        this.#copy(owner, "the value holds an instance with its private fields");
      }
    }
  }

  isExported(value: unknown): boolean {
    this.#lookInside();
    return this.#find(value) !== undefined;
  }

  /** Checks each imported package against a fresh load. False if the pass has to be made again. */
  review(): boolean {
    let isSound = true;
    for (const [installed, reference] of this.#references) {
      if (!this.#target.isExternal(installed)) isSound = this.#reviewPackage(installed, reference) && isSound;
    }
    return isSound;
  }

  #reviewPackage(installed: Package, { nodes, roots }: Reference): boolean {
    const copy = (reason: string): false => {
      blame(nodes[0], () => this.#copy(installed, reason));
      return false;
    };
    const companions = this.entries.filter((entry) => entry.package !== installed);
    const verdict = compareWithFreshLoad(
      { session: this.#session, host: this.#host, loaded: this.#loaded },
      roots,
      companions,
    );
    if ("awaited" in verdict) {
      this.awaited.push(verdict.awaited);
      return false;
    }
    if ("change" in verdict) return copy(verdict.change);
    const { values, addedWeakKeys, liveExports } = verdict;
    if (liveExports.some((value) => this.#imported.get(installed)?.includes(value)))
      return copy("the value imports a variable that it assigns");
    if (addedWeakKeys.some((key) => values.has(key) || this.#nodes.nodeOf(key)))
      return copy("it keeps data about an object that the value holds");
    let isSound = true;
    for (const value of values) {
      const owner =
        typeof value === "function" && this.copiedFrom.size > 0
          ? packageOf(scriptOf(this.#session, value)?.file)
          : undefined;
      if (owner && this.copiedFrom.has(owner)) return copy(`it uses ${owner.name}, which is copied`);
      const node = this.#nodes.nodeOf(value);
      if (!node || node.shape.kind === "named") continue;
      // It may have been read before its package was met.
      this.#lookInside();
      const opened = this.#choices.opened.size;
      const isReady = this.#openAll(this.#target.listedFiles(installed));
      if (isReady && opened === this.#choices.opened.size && !this.#find(value))
        return copy("the value holds state of it that no export leads to");
      isSound = false;
    }
    return isSound;
  }

  #find(value: unknown): Exported | undefined {
    return this.#exported
      .get(value)
      ?.find(({ entry, route }) => !this.#choices.copied.has(entry.package) && stillHolds(route, isReExport));
  }

  #openAll(files: readonly string[]): boolean {
    return files
      .filter((file) => !this.#indexed.has(file) && this.#loaded.isLoaded(file))
      .map((file) => this.#index(file))
      .every(Boolean);
  }

  #index(file: string): boolean {
    const isModule = this.#loaded.isModule(file);
    const entry = this.#indexed.has(file) ? undefined : this.#target.entryFor(packageOf(file)!, file, isModule);
    const exports = entry && (isModule ? this.#loaded.namespaceOf(file) : (this.#loaded.requiredExports(file) ?? null));
    if (entry && exports === undefined) return false;
    this.#indexed.add(file);
    if (!entry || !isObject(exports)) return true;
    this.#choices.opened.add(file);
    this.#roots.push([entry, exports]);
    this.#addRoutes(entry, exports);
    return true;
  }

  #addRoutes(entry: Entry, exports: object): void {
    const routes = this.#choices.looksInside
      ? ensure(indexes, exports, () => this.#routesFrom(exports))
      : [[exports, startAt(exports)] as const];
    for (const [value, route] of routes) append(this.#exported, value, { entry, route });
  }

  #lookInside(): void {
    if (this.#choices.looksInside) return;
    this.#choices.looksInside = true;
    this.#exported.clear();
    for (const [entry, exports] of this.#roots) this.#addRoutes(entry, exports);
  }

  #routesFrom(exports: object): Map<unknown, Route> {
    const routes = new Map<unknown, Route>();
    const host = this.#host;
    const accepts = ({ value }: Route): boolean =>
      !host.routeTo(value) && !(isObject(value) && typeof value !== "function" && isCommonjsModule(value));
    const expands = ({ value }: Route): boolean =>
      typeof value === "function" ||
      host.classesOf(value as object)[0]?.isLanguage !== false ||
      host.classesOf(value as object)[0]!.name === "EventEmitter";
    indexRoutes(routes, [startAt(exports)], { accepts, expands, mayCall: isReExport });
    return routes;
  }

  #copy(installed: Package, reason: string): void {
    if (this.#target.isExternal(installed)) {
      const hint = `Take ${installed.name} out of \`external\`, or have the value rebuilt at load with \`replace\`.`;
      throw new Refusal(`a value that cannot be imported from ${installed.name}: ${reason}`, "external-package", hint);
    }
    // A package that was set up a moment ago may have queued work, without which its state is incomplete.
    if (this.#choices.copied.size === 0)
      this.#loaded.awaited.push(process.getBuiltinModule("node:timers/promises").setImmediate());
    this.#choices.copied.set(installed, reason);
    for (const node of this.#references.get(installed)?.nodes ?? []) this.#nodes.reread(node);
    this.#references.delete(installed);
  }
}
