import type { Pattern } from "acorn";
import type { Site } from "./model.ts";
import { staticKey } from "./syntax.ts";

const IMPOSSIBLE = Symbol("impossible");

/**
 * Arguments that bind each parameter to `valueOf(name)` without running a default or any other user code.
 * Undefined where the patterns make that impossible.
 */
export function argumentsFor(
  parameters: readonly Pattern[],
  valueOf: (name: string) => unknown,
): unknown[] | undefined {
  let possible = true;

  const list = (patterns: readonly (Pattern | null)[]): unknown[] =>
    patterns.flatMap((pattern) => {
      if (pattern?.type !== "RestElement") return [pattern ? single(pattern) : 0];
      const rest = single(pattern.argument);
      return Array.isArray(rest) ? rest : [];
    });

  const single = (pattern: Pattern): unknown => {
    const value = build(pattern);
    possible &&= value !== IMPOSSIBLE;
    return value;
  };

  const build = (pattern: Pattern): unknown => {
    if (pattern.type === "Identifier") return valueOf(pattern.name);
    if (pattern.type === "ArrayPattern") return list(pattern.elements);
    if (pattern.type === "AssignmentPattern") {
      const value = single(pattern.left);
      return value === undefined ? IMPOSSIBLE : value;
    }
    if (pattern.type !== "ObjectPattern") return IMPOSSIBLE;
    const entries = new Map<PropertyKey, unknown>();
    for (const property of pattern.properties) {
      if (property.type === "RestElement") {
        for (const [key, value] of Object.entries(single(property.argument) ?? {})) entries.set(key, value);
        continue;
      }
      const key = staticKey(property.key, property.computed);
      const value = single(property.value);
      if (key === undefined || (entries.has(key) && !Object.is(entries.get(key), value))) return IMPOSSIBLE;
      entries.set(key, value);
    }
    return Object.fromEntries(entries);
  };

  const values = list(parameters);
  return possible ? values : undefined;
}

/** Arguments that lead a call straight to the function's first statement. */
export const inertArguments = (parameters: readonly Pattern[]): unknown[] | undefined =>
  argumentsFor(parameters, () => 0);

/** The `length` that a site's closures are born with. */
export function lengthOf(site: Site): number {
  const { parameters } = site.classParts?.ctor ?? site;
  const optional = parameters.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  return optional < 0 ? parameters.length : optional;
}
