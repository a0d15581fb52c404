// Members that the program put on built-ins, such as `Reflect.getMetadata`.
import { escaped } from "../../escaped.ts";
import { variableIn } from "../../v8/slots.ts";
import type { Graph, Node } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { packageOf } from "../packages/installed.ts";
import { slot } from "../paths.ts";
import type { Closure } from "../scopes/cells.ts";
import { lookUp } from "../scopes/environments.ts";
import type { Site } from "../source/model.ts";
import { usesOf } from "../source/uses.ts";
import { readProperty } from "../values/properties.ts";
import { nameOf, ownValue } from "../reflect.ts";
import type { Route } from "../routes.ts";
import { type Script, textOf } from "../source/script.ts";
import { type Addition, isCalledByLanguage, listAdditions } from "./built-in-members.ts";
import type { Host } from "./host.ts";
import { NODE_GLOBALS } from "./node-modules.ts";
import { isNativeFunction, languageRoute, untouchedGlobal } from "./realm.ts";

/** The text of some reached code. */
export interface ReachedCode {
  script: Script;
  text: string;
  isPackage: boolean;
}

/** Members that a built-in calls, so that code uses them without naming them. */
const CALLED_BY = new Map<string | symbol, string>([["toJSON", "stringify"]]);

/** The globals that are neither the language's nor Node's. */
export function listAddedGlobals(): Addition[] {
  const standard = untouchedGlobal();
  // Node's own are not enumerable, and on Node 26 even asking for their descriptors loads them.
  return [...Object.keys(globalThis), ...Object.getOwnPropertySymbols(globalThis)]
    .filter((key) => !Object.hasOwn(standard, key) && !NODE_GLOBALS.has(key as string) && key !== "global")
    .filter((key) => "value" in Reflect.getOwnPropertyDescriptor(globalThis, key)!)
    .filter((key) => typeof key === "string" || !/^(?:undici|nodejs|Symbol)\./.test(key.description ?? ""))
    .map((key) => ({ holder: globalThis, key, label: "globalThis" }));
}

/** Whether some of the code names the member. A global counts only for the package that sets it. */
export function isNamedBy({ holder, key }: Addition, code: readonly ReachedCode[]): boolean {
  const name = typeof key === "string" ? key : (key.description ?? "").replace(/^Symbol\./, "");
  if (name === "") return false;
  const word = escaped(name);
  if (holder !== globalThis) {
    const named = new RegExp(String.raw`(?<![\w$])(?:${word}|${CALLED_BY.get(key) ?? word})(?![\w$])`);
    return code.some(({ text }) => named.test(text));
  }
  if (typeof key === "symbol")
    return code.some(
      ({ script, text, isPackage }) => isPackage && /\bglobal/i.test(text) && script.source.includes(name),
    );
  const assigned = new RegExp(
    String.raw`\b(?:_*global\w*|self|window|root)\)?(?:\.|\[['"])${word}(?:['"]\])?\s*(?:\?\?|\|\|)?=[^=]`,
    "i",
  );
  return code.some(({ script, text, isPackage }) => isPackage && text.includes(name) && assigned.test(script.source));
}

/** Takes in the additions that reached code names, and those of the user's own that it could use without naming them. */
export class CarriedAdditions {
  readonly carried: Graph["additions"] = [];
  readonly #nodes: Nodes;
  readonly #host: Host;
  readonly #searched = new Set<Site>();
  #left?: Addition[];

  constructor(nodes: Nodes, host: Host) {
    this.#nodes = nodes;
    this.#host = host;
  }

  /** The route to a built-in that the program has replaced here, and that its replacement still calls. */
  routeToReplaced(fn: unknown): Route | undefined {
    const replaced = isNativeFunction(fn) ? listAdditions(this.#host).filter(({ key }) => key === nameOf(fn)) : [];
    const parent = replaced.length === 1 ? languageRoute(replaced[0]!.holder) : undefined;
    return parent && { value: fn, root: parent.root, parent, key: nameOf(fn), part: "value" };
  }

  /** Says whether there was a new one. */
  admit(closures: readonly Closure[]): boolean {
    if (closures.length === 0) return false;
    this.#left ??= [...listAdditions(this.#host), ...listAddedGlobals()];
    if (this.#left.length === 0) return false;
    const code: ReachedCode[] = [];
    for (const { script, site } of closures) {
      if (this.#searched.has(site)) continue;
      this.#searched.add(site);
      code.push({
        script,
        text: textOf(script, site),
        isPackage: packageOf(script.file) !== undefined,
      });
    }
    const own = this.#left.filter(
      ({ implicit }) => this.#host.isProgramFunction(implicit) && !packageOf(this.#host.fileOf(implicit)),
    );
    const held = own.length > 0 ? this.#keysHeld(closures) : undefined;
    const isUsedUnnamed = ({ key }: Addition): boolean => held!.has(key) || isCalledByLanguage(key);
    const named = this.#left.filter(
      (addition) => isNamedBy(addition, code) || (own.includes(addition) && isUsedUnnamed(addition)),
    );
    this.#left = this.#left.filter((addition) => !named.includes(addition));
    for (const { holder, key, label } of named) {
      const origin = this.#nodes.create({ kind: "object" }, undefined, slot(label));
      const property = readProperty(this.#nodes, origin, holder, key);
      this.carried.push({ holder: this.#nodes.adopt(holder, origin) as Node, property, label });
    }
    return named.length > 0;
  }

  /** The strings and symbols in the graph, any of which computed access could use as a key. */
  #keysHeld(closures: readonly Closure[]): Set<unknown> {
    const held = new Set<unknown>();
    const note = (value: unknown): void => {
      if (typeof value === "string" || typeof value === "symbol") held.add(value);
    };
    for (const node of this.#nodes.all) {
      const { shape, properties } = node;
      const live = this.#nodes.liveValue(node);
      note(live);
      for (const { value } of properties) note(value);
      if (shape.kind === "array") shape.elements.forEach(note);
      if (shape.kind === "collection") shape.entries.flat().forEach(note);
      for (const uses of shape.kind === "object" ? (this.#nodes.wantedOf(node) ?? []) : [])
        for (const { key } of uses) note(key === "stack" ? undefined : ownValue(live, key));
    }
    for (const { script, site, environment } of closures) {
      for (const { name } of usesOf(script, site).variables) {
        const found = lookUp(environment, name);
        if (found) note(variableIn(found.environment.holders[found.holder]!, name));
      }
    }
    return held;
  }
}
