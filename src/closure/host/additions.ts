// Members that the program put on built-ins, such as `Reflect.getMetadata`.
import type { Graph, Node } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { packageOf } from "../packages/installed.ts";
import { slot } from "../paths.ts";
import type { Subject } from "../scopes/environments.ts";
import type { Site } from "../source/model.ts";
import { readProperty } from "../values/properties.ts";
import { isObject, nameOf, ownValue } from "../reflect.ts";
import type { Route } from "../routes.ts";
import type { Script } from "../source/script.ts";
import type { Host } from "./host.ts";
import { NODE_GLOBALS } from "./node-modules.ts";
import { isNativeFunction, languageGlobals, languageRoute, untouchedGlobal } from "./realm.ts";

export interface Addition {
  holder: object;
  key: string | symbol;
  label: string;
}

/** The text of some reached code. */
export interface ReachedCode {
  script: Script;
  text: string;
  isPackage: boolean;
}

// Node and debugging tools set these for the process, and stack traces are outside the promise.
const HOST_SETTINGS = new Set([
  "prepareStackTrace",
  "stackTraceLimit",
  "dispose",
  "asyncDispose",
  "caller",
  "arguments",
]);
/** Members that a built-in calls, so that code uses them without naming them. */
const CALLED_BY = new Map<string | symbol, string>([["toJSON", "stringify"]]);

interface Holder {
  holder: object;
  label: string;
  standardKeys: Set<string | symbol>;
}

let holders: Holder[] | undefined;

function listHolders(): Holder[] {
  return languageGlobals().flatMap((name) => {
    const [own, standard] = [ownValue(globalThis, name), ownValue(untouchedGlobal(), name)];
    const pairs = [
      [own, standard, name],
      [ownValue(own, "prototype"), ownValue(standard, "prototype"), `${name}.prototype`],
    ] as const;
    return pairs
      .filter(([holder, twin]) => isObject(twin) && languageRoute(holder))
      .map(([holder, twin, label]) => ({
        holder: holder as object,
        label,
        standardKeys: new Set(Reflect.ownKeys(twin as object)),
      }));
  });
}

/** Every member that a fresh process lacks, or has in another form. */
function listAdditions(host: Host): Addition[] {
  const additions: Addition[] = [];
  for (const { holder, label, standardKeys } of (holders ??= listHolders())) {
    for (const key of Reflect.ownKeys(holder)) {
      if (HOST_SETTINGS.has(key as string)) continue;
      const { value, get } = Reflect.getOwnPropertyDescriptor(holder, key)!;
      const member: unknown = value ?? get;
      const isAdded = typeof member === "function" ? host.isProgramFunction(member) : !standardKeys.has(key);
      if (isAdded) additions.push({ holder, key, label });
    }
  }
  return additions;
}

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

export const escaped = (text: string): string => text.replaceAll(/[^\w\s]/g, "\\$&");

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

/** Takes in the additions that reached code names. */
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
  admit(closures: readonly Subject[]): boolean {
    if (closures.length === 0) return false;
    this.#left ??= [...listAdditions(this.#host), ...listAddedGlobals()];
    if (this.#left.length === 0) return false;
    const code: ReachedCode[] = [];
    for (const { script, site } of closures) {
      if (this.#searched.has(site)) continue;
      this.#searched.add(site);
      code.push({
        script,
        text: script.source.slice(site.start, site.end),
        isPackage: packageOf(script.file) !== undefined,
      });
    }
    const named = this.#left.filter((addition) => isNamedBy(addition, code));
    this.#left = this.#left.filter((addition) => !named.includes(addition));
    for (const { holder, key, label } of named) {
      const origin = this.#nodes.create({ kind: "object" }, undefined, slot(label));
      const property = readProperty(this.#nodes, origin, holder, key);
      this.carried.push({ holder: this.#nodes.adopt(holder, origin) as Node, property, label });
    }
    return named.length > 0;
  }
}
