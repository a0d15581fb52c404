// Works out from code the strings that an expression can give, as patterns in which the unknown parts are marked.
import type { AnyNode, Program } from "acorn";
import { escaped } from "./escaped.ts";
import { loadAcorn } from "./libraries.ts";

/** Stands in a pattern for a part that is only known at run time. */
export const UNKNOWN = "\0";
const MOST_ALTERNATIVES = 64;

/** Gives the strings of an expression that its text does not settle, such as a variable, where they are known. */
export type Lookup = (node: AnyNode) => string[] | undefined;

/** Matches the texts that one with unknown parts can turn out to be. */
export const matcherOf = (pattern: string): RegExp =>
  new RegExp(`^${pattern.split(UNKNOWN).map(escaped).join(".*")}$`, "s");

/** Parses an output, or a function that was cut from its surroundings. */
export const parseLeniently = (source: string, sourceType: "module" | "script" = "script"): Program =>
  loadAcorn().parse(source, {
    ecmaVersion: "latest",
    sourceType,
    allowImportExportEverywhere: true,
    allowSuperOutsideMethod: true,
    checkPrivateFields: false,
  });

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";

/** Shows each node to `visit`. A template or a chain of `+` is one node, and comes with its parts. */
export function walk(roots: readonly AnyNode[], visit: (node: AnyNode, parts: AnyNode[] | undefined) => void): void {
  const pending = [...roots];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const parts = partsOf(node);
    visit(node, parts);
    for (const child of parts ?? Object.values(node).flat()) if (isNode(child)) pending.push(child);
  }
}

/** The pieces of a template or a chain of `+`. */
function partsOf(node: AnyNode): AnyNode[] | undefined {
  if (node.type === "TemplateLiteral") {
    return [...node.quasis.filter(({ value }) => value.cooked), ...node.expressions].sort((a, b) => a.start - b.start);
  }
  const parts: AnyNode[] = [];
  for (; node.type === "BinaryExpression" && node.operator === "+"; node = node.left) parts.push(node.right);
  return parts.length > 0 ? [node, ...parts.reverse()] : undefined;
}

/** The strings that an expression can give. */
export function valuesOf(node: AnyNode, lookUp?: Lookup): string[] {
  if (node.type === "Literal") return [String(node.value)];
  if (node.type === "TemplateElement") return [node.value.cooked!];
  if (node.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap((each) => valuesOf(each, lookUp));
  if (node.type === "LogicalExpression") return [node.left, node.right].flatMap((each) => valuesOf(each, lookUp));
  const parts = partsOf(node);
  return parts ? joined(parts, "", lookUp) : (lookUp?.(node) ?? [UNKNOWN]);
}

/** The strings that the parts can give when they are joined. */
export function joined(parts: readonly AnyNode[], separator: string, lookUp?: Lookup): string[] {
  let results: string[] | undefined;
  for (const part of parts) {
    const all = valuesOf(part, lookUp);
    const values = (results?.length ?? 1) * all.length > MOST_ALTERNATIVES ? [UNKNOWN] : all;
    results = results?.flatMap((start) => values.map((value) => start + separator + value)) ?? values;
  }
  return results ?? [];
}
