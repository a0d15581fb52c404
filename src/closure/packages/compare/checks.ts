// A package's state as a list of checks. This process writes the list, and a fresh one replays it.
import type { Loader } from "../installed.ts";

/** A primitive, or the number of a value that has an identity. The roots have the first numbers. */
export type Item = undefined | null | boolean | number | string | bigint | [number];

/** What to look at in a value. */
export type Reading =
  /** All that can be observed of it, short of what it captures. */
  | { kind: "state"; omitted?: string[]; omitsSymbols?: boolean }
  /** One own property, or that it is absent. */
  | { kind: "property"; key: string }
  /** Which of the language's or Node's values it is. */
  | { kind: "host" }
  /** The `this` of an arrow function. */
  | { kind: "receiver" }
  /** A global that its code names. */
  | { kind: "global"; key: string; isSymbol: boolean }
  /** The entry of a weak collection for the value with this number. */
  | { kind: "weak-entry"; key: number }
  /** How many of a weak collection's keys have numbers. */
  | { kind: "weak-size" }
  | Variables;

/** Some of the variables that a function captures. */
export interface Variables {
  kind: "variables";
  names: string[];
  /** The number of the scope that each is in. One function shows a scope to all the others. */
  scopes: number[];
  /** Whether none of them is ever assigned. */
  isConstant: boolean;
  /** Those of them that a module exports, so that an import sees them change. */
  exported: string[];
}

/** Why an item may differ without the program having changed the package. */
export type Leeway =
  | { kind: "memo" | "lazy" | "semver" }
  /** Two fresh loads differ there too. `key` is the property that holds it, and `owners` names its class and package. */
  | { kind: "varies"; key?: string; owners?: string[] };

export type Check = Reading & {
  /** The number of the value to look at. An earlier check has it as an item. */
  of: number;
  items: Item[];
  /** By the position of the item. */
  leeways?: Map<number, Leeway>;
};

export interface Difference {
  check: number;
  /** -1 where the number of items differs. */
  position: number;
  /** What was found instead. An object shows as null. */
  found: Item;
}

export interface FreshFile {
  file: string;
  loader: Loader;
  isModule: boolean;
}

/** The state of a package, as far as a value can observe it. */
export interface Table {
  checks: Check[];
  /** The files that its functions load when they run, and that are loaded already. Their exports are roots too. */
  lazy: Map<string, { number: number; isModule: boolean }>;
  /** Those that are not loaded. */
  unloaded: [file: string, loader: Loader][];
  /** The static members that are left out unless the program sets them, with the names of their class and package. */
  drawn: [key: string, owners: string[]][];
  /** Whether it has variables that can be assigned, caches aside. */
  hasVariables: boolean;
  /** The values that may be copied while the package is imported. */
  interchangeable: number[];
}

/** The argument of a fresh process. */
export interface FreshRequest {
  entries: FreshFile[];
  /** Loaded too, and not described. */
  alongside: FreshFile[];
}

/** What a fresh load took from its process, and left in it. */
export interface Footprint {
  /** The keys of `globalThis` once it has loaded. */
  globals: string[];
  /** The environment variables that it read, each with a digest of its value. */
  environment: [string, number][];
}

export type FreshAnswer = (Footprint & { differences: Difference[] }) | { failure: string };

export const MISALIGNED = -1;

/** Whether two runs of the same code could give both, unlike a timestamp and 5. */
export function isAlike(item: Item, value: unknown): boolean {
  if (typeof item === "number" && typeof value === "number") return Math.abs(Math.log10(Math.abs(item / value))) < 3;
  if (typeof item === "string" && typeof value === "string") return Math.abs(item.length - value.length) <= 3;
  return typeof item === "bigint" && typeof value === "bigint";
}

/** A property's items are its key, its flags, and then its value or its accessors. */
export function keyAt(check: Check, position: number): string | undefined {
  if (check.kind === "property" || check.kind === "global") return check.key;
  const [key, flags] = check.kind === "state" && position >= 2 ? check.items.slice(position - 2) : [];
  return typeof key === "string" && typeof flags === "number" ? key : undefined;
}

/** The nearest name on the way to a difference. */
export function describe(checks: readonly Check[], { check: index, position }: Difference): string {
  for (;;) {
    const check = checks[index]!;
    const name = check.kind === "variables" ? check.names[position] : keyAt(check, position);
    if (name !== undefined && !/^(?:\d+|default|length)$/.test(name)) return name;
    const leadsThere = (item: Item): boolean => Array.isArray(item) && item[0] === check.of;
    const parent = checks.findIndex(({ items }) => items.some(leadsThere));
    if (parent < 0 || parent >= index) return "its exports";
    [index, position] = [parent, checks[parent]!.items.findIndex(leadsThere)];
  }
}
