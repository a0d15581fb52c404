// Generated names. Each has a `$` in it, and none is a name that the user's code mentions.
import { basename } from "node:path";
import { ensure } from "../collections.ts";
import type { Node } from "../closure/graph.ts";
import type { Script } from "../closure/source/script.ts";

/** Hands out names that are unique, and that depend only on the earlier requests for the same word. */
export class Namer {
  readonly #taken: Set<string>;
  readonly #counts = new Map<string, number>();

  constructor(taken: Iterable<string> = []) {
    this.#taken = new Set(taken);
  }

  claim(wanted: string): string {
    let [name, count] = [wanted, this.#counts.get(wanted) ?? 1];
    while (this.#taken.has(name)) name = `${wanted}${++count}`;
    this.#counts.set(wanted, count);
    this.#taken.add(name);
    return name;
  }
}

const dollarNames = new WeakMap<Script, Set<string>>();

/** The identifiers in a script that a generated name could clash with. */
export function dollarNamesIn(script: Script): Set<string> {
  return ensure(dollarNames, script, () => {
    const names = new Set<string>();
    if (!/\$(?!\{)|\\u/.test(script.source)) return names;
    const blocks = new Set([
      script.top,
      ...[...script.sites.values()].map(({ inner }) => inner),
      ...script.references.map(({ from }) => from),
    ]);
    for (const { bindings } of blocks) for (const name of bindings.keys()) if (name.includes("$")) names.add(name);
    for (const { name } of script.references) if (name.includes("$")) names.add(name);
    return names;
  });
}

const LONGEST_WORD = 32;

export const toWord = (text: string): string =>
  text
    .slice(0, LONGEST_WORD)
    .replace(/\W+/g, "_")
    .replace(/^_(?=[^_])|_$/g, "")
    .replace(/^(?=\d)/, "_");

export const fileWord = ({ file }: Script): string => toWord(basename(file ?? "eval"));

const STEPS_TO_LOOK_BACK = 8;

function variableLeadingTo(start: Node): string | undefined {
  for (let [node, steps] = [start.parent, 0]; node && steps < STEPS_TO_LOOK_BACK; node = node.parent, steps++) {
    if (typeof node.edge === "object" && node.edge.kind === "variable") return node.edge.name;
  }
  return undefined;
}

/** A word for a node, taken from how it was reached. */
export function wordFor(node: Node): string {
  const { shape, edge, parent } = node;
  if (shape.kind === "scope" && !shape.block.parent) return `${fileWord(shape.script)}_scope`;
  // Named after how it was reached, a scope keeps its name when another of its block is captured.
  if (shape.kind === "scope") return `${toWord(variableLeadingTo(node) ?? "inner")}_scope`;
  if (shape.kind === "function" && shape.site.label && shape.site.block.once) return toWord(shape.site.label) || "fn";
  if (typeof edge === "number") return "item";
  const label = typeof edge === "string" ? edge : edge.kind === "variable" ? edge.name : parent ? "" : edge.label;
  return toWord(label) || (shape.kind === "function" ? "fn" : "value");
}
