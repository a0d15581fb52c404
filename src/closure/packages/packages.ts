// Decides, for each package, between importing it on the target and copying it. It is all or nothing, since half a
// copy breaks private symbols, classes and registries.
import { append, ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import type { Node } from "../graph.ts";
import type { Host } from "../host/host.ts";
import { nodeRoute } from "../host/node-modules.ts";
import { languageRoute } from "../host/realm.ts";
import { blame, type Nodes } from "../nodes.ts";
import { chainOf, isObject, ownValue, sourceTextOf } from "../reflect.ts";
import { indexRoutes, rootRoute, type Route, stillHolds } from "../routes.ts";
import { WHOLE } from "../source/model.ts";
import type { Contents } from "./compare/configuration.ts";
import type { Context } from "./compare/leeway.ts";
import { type Package, packageOf } from "./installed.ts";
import { LateLoads } from "./late-loads.ts";
import { isCommonjsModule, isReExport, type LoadedModules } from "./loaded.ts";
import { Review } from "./review.ts";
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

interface Reference extends Exported {
  node: Node;
}

/** The real root depends on the specifier, and is put in when a route is used. */
const startAt = (exports: object): Route => rootRoute(exports, { kind: "global", code: "" });
const indexes = new WeakMap<object, Map<unknown, Route>>();

export class Packages {
  readonly awaited: Promise<void>[] = [];
  /** The first node that was copied from each package. */
  readonly copiedFrom = new Map<Package, Node>();
  readonly late: LateLoads;
  readonly #context: Context;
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
  readonly #references = new Map<Package, Reference[]>();

  constructor(choices: Choices, nodes: Nodes, host: Host, session: Session, target: Target, loaded: LoadedModules) {
    this.#context = { session, host, loaded };
    this.late = new LateLoads(this.#context, nodes);
    this.#choices = choices;
    this.#nodes = nodes;
    this.#host = host;
    this.#session = session;
    this.#target = target;
    this.#loaded = loaded;
    for (const file of choices.opened) this.#index(file);
  }

  get entries(): Entry[] {
    return [...new Set([...this.#references.values()].flat().map(({ entry }) => entry))];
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
    if (owner && this.isCopied(owner))
      return this.copiedFrom.has(owner) ? undefined : void this.copiedFrom.set(owner, node);
    const exporter = this.#loaded.fileExporting(value);
    if (exporter && !this.#find(value) && !(this.open(exporter, false) && (this.#find(value) || this.open(exporter))))
      return WAIT;
    if (owner && !this.#find(value) && !this.open(file!)) return WAIT;
    if (owner && !this.#find(value) && !this.#openAll(this.#target.listedFiles(owner))) return WAIT;
    const found = this.#find(value);
    if (found) {
      const { entry, route } = found;
      append(this.#references, entry.package, { node, entry, route });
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
    const { entries } = this;
    const reviews = new Map<Package, Review>();
    try {
      for (const [installed, references] of this.#references) {
        if (this.#target.isExternal(installed)) continue;
        const held = references.map(({ node, entry, route }) => {
          const wanted = this.#nodes.wantedOf(node);
          return { entry, route, demand: wanted ? [...wanted].flat() : WHOLE } as const;
        });
        const companions = entries.filter((entry) => entry.package !== installed);
        reviews.set(installed, new Review(this.#context, held, companions, this.#choices));
      }
      if (![...reviews].map(([installed, review]) => this.#settle(installed, review)).every(Boolean)) return false;
    } finally {
      for (const review of reviews.values()) review.close();
    }
    this.awaited.push(...this.late.check(this.#choices.copied, this.#choices));
    return this.awaited.length === 0;
  }

  #settle(installed: Package, review: Review): boolean {
    const [{ node }] = this.#references.get(installed) as [Reference];
    const copy = (reason: string): false => {
      blame(node, () => this.#copy(installed, reason));
      return false;
    };
    const verdict = blame(node, () =>
      review.verdict(
        (contents) => !this.#objectionTo(installed, contents) && this.#copiedAmong(contents.values).length === 0,
      ),
    );
    if ("change" in verdict) return copy(verdict.change);
    // An export may have been read before its package was met.
    const missed = this.#roots
      .filter(([entry]) => entry.package === installed)
      .flatMap(([, exports]) => this.#copiedAmong(this.#routesFrom(exports).keys()));
    if (missed.length > 0) this.#lookInside();
    if ("awaited" in verdict) {
      this.awaited.push(verdict.awaited);
      return false;
    }
    const objection = this.#objectionTo(installed, verdict);
    if (objection) return copy(objection);
    const strays = this.#copiedAmong(verdict.values);
    if (strays.length === 0) return !missed.some((value) => this.#find(value));
    this.#lookInside();
    const opened = this.#choices.opened.size;
    const isReady = this.#openAll(this.#target.listedFiles(installed));
    if (isReady && opened === this.#choices.opened.size && !strays.every((value) => this.#find(value)))
      return copy("the value holds state of it that no export leads to");
    return false;
  }

  #objectionTo(installed: Package, { values, otherWeakKeys, liveExports }: Contents): string | undefined {
    if (liveExports.some((value) => this.#imported.get(installed)?.includes(value)))
      return "the value imports a variable that it assigns";
    if (otherWeakKeys.some((key) => this.#nodes.nodeOf(key)))
      return "it keeps data about an object that the value holds";
    for (const value of this.copiedFrom.size > 0 ? values : []) {
      const owner = typeof value === "function" ? packageOf(scriptOf(this.#session, value)?.file) : undefined;
      if (owner && this.copiedFrom.has(owner)) return `it uses ${owner.name}, which is copied`;
    }
    return undefined;
  }

  /** Those of the values that the graph holds a copy of. */
  #copiedAmong(values: Iterable<unknown>): unknown[] {
    const copied: unknown[] = [];
    for (const value of values) {
      const node = this.#nodes.nodeOf(value);
      if (node && node.shape.kind !== "named") copied.push(value);
    }
    return copied;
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
    const routes = this.#choices.looksInside ? this.#routesFrom(exports) : [[exports, startAt(exports)] as const];
    for (const [value, route] of routes) append(this.#exported, value, { entry, route });
  }

  #lookInside(): void {
    if (this.#choices.looksInside) return;
    this.#choices.looksInside = true;
    this.#exported.clear();
    for (const [entry, exports] of this.#roots) this.#addRoutes(entry, exports);
  }

  #routesFrom(exports: object): Map<unknown, Route> {
    const routes = ensure(indexes, exports, () => new Map());
    if (routes.size > 0) return routes;
    const host = this.#host;
    // The walk asks the host about a value first, so what is the host's can be listed, and need not be looked into.
    const accepts = ({ value }: Route): boolean =>
      !(isObject(value) && typeof value !== "function" && isCommonjsModule(value));
    const expands = ({ value }: Route): boolean => {
      if (host.isProgramFunction(value)) return true;
      if (languageRoute(value) || nodeRoute(value) || host.isNodeFunction(value)) return false;
      const [type] = typeof value === "function" ? [] : host.classesOf(value as object);
      return type?.isLanguage !== false || type.name === "EventEmitter";
    };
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
    for (const { node } of this.#references.get(installed) ?? []) this.#nodes.reread(node);
    this.#references.delete(installed);
  }
}
