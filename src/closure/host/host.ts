// Tells the values that belong to the language or to Node from those of the program.
import { types } from "node:util";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { chainOf, nameOf, ownValue } from "../reflect.ts";
import type { Route } from "../routes.ts";
import {
  expandNodeModules,
  loadedCount,
  namespaceRoute,
  nodeRoute,
  refreshNodeModules,
  standardStreamRoute,
} from "./node-modules.ts";
import { indexRealmOf, isNativeFunction, languageRoute } from "./realm.ts";

/** A class of the language's or of Node's. */
export interface HostClass {
  name: string;
  prototype: object;
  isLanguage: boolean;
}

export class Host {
  readonly #session: Session;
  readonly #classes = new Map<object | null, HostClass[]>();
  #expandedAt = 0;

  constructor(session: Session) {
    this.#session = session;
    refreshNodeModules();
  }

  isNodeFunction(value: unknown): value is Function {
    return typeof value === "function" && scriptOf(this.#session, value)?.isNodeInternal === true;
  }

  readonly isProgramFunction = (value: unknown): value is Function =>
    typeof value === "function" && scriptOf(this.#session, value)?.isNodeInternal === false;

  fileOf = (fn: Function): string | undefined => scriptOf(this.#session, fn)?.file;

  /** How the target names the value, if it has it too. */
  routeTo(value: unknown, format?: "esm" | "cjs"): Route | undefined {
    if (this.isProgramFunction(value)) return undefined;
    const route = this.#lookUp(value);
    if (route || typeof value === "symbol" || types.isProxy(value)) return route;
    if (format === "esm" && Reflect.getPrototypeOf(value as object) === null) {
      const namespace = namespaceRoute(value as object);
      if (namespace) return namespace;
    }
    if (typeof value === "function") {
      if (isNativeFunction(value) && indexRealmOf(value)) return languageRoute(value);
    } else if (!this.#isHostPrototype(value as object) && this.classesOf(value as object)[0]?.isLanguage !== false)
      return undefined;
    this.#expand();
    return this.#lookUp(value) ?? standardStreamRoute(value as object);
  }

  /** The host's classes that an object inherits from, nearest first. */
  classesOf(object: object): HostClass[] {
    const first = Reflect.getPrototypeOf(object);
    if (!this.#classes.has(first)) this.#classes.set(first, this.#listClasses(first));
    return this.#classes.get(first)!;
  }

  #listClasses(first: object | null): HostClass[] {
    const classes: HostClass[] = [];
    for (const prototype of chainOf(first)) {
      const isHosts = this.#isHostPrototype(prototype);
      const isLanguage = languageRoute(prototype) !== undefined;
      if (!isHosts && !isLanguage) continue;
      const tag = ownValue(prototype, Symbol.toStringTag);
      const name = isLanguage && typeof tag === "string" ? tag : nameOf(ownValue(prototype, "constructor"));
      classes.push({ name, prototype, isLanguage });
    }
    return classes;
  }

  #isHostPrototype(object: object): boolean {
    const constructor = ownValue(object, "constructor");
    if (typeof constructor !== "function" || ownValue(constructor, "prototype") !== object) return false;
    if (!isNativeFunction(constructor)) return this.isNodeFunction(constructor);
    indexRealmOf(constructor);
    return true;
  }

  #lookUp(value: unknown): Route | undefined {
    const route = languageRoute(value) ?? nodeRoute(value);
    // A program can hang its own functions on Node's modules, and the target's copy lacks them.
    for (let step = route?.parent; step; step = step.parent) if (this.isProgramFunction(step.value)) return undefined;
    return route;
  }

  #expand(): void {
    // A recipe may load a module in the middle of a walk.
    if (this.#expandedAt === loadedCount()) return;
    refreshNodeModules();
    expandNodeModules(this.isProgramFunction);
    this.#expandedAt = loadedCount();
  }
}
