import type { AssignmentProperty, Pattern } from "acorn";
import type { Block, Range, Reference, Site } from "./model.ts";
import { staticKey } from "./syntax.ts";

const IMPOSSIBLE = Symbol("impossible");
const anyValue = (): number => 0;

/** The properties with a computed key that run no code when an argument lacks them. */
const inertProperties = new WeakSet<AssignmentProperty>();
const PRIMITIVE = /^(?:"[^"]*"|'[^']*'|\d+|Symbol(?:\.for)?\([^()]*\))$/;

/** Notes a property of a pattern whose computed key is a constant primitive. `key` is the key's first reference. */
export function noteComputedProperty(source: string, property: AssignmentProperty, key: Reference): void {
  const { value } = property;
  const runsDefault = value.type === "AssignmentPattern" && value.right.type !== "Literal";
  if (runsDefault || (value.type === "AssignmentPattern" ? value.left : value).type !== "Identifier") return;
  const binding = key.to?.bindings.get(key.name);
  const text = ({ start, end }: Range): string => source.slice(start, end);
  const isConstant = binding?.initialiser
    ? property.key.type === "Identifier" && !binding.reassigned && PRIMITIVE.test(text(binding.initialiser))
    : !binding && /^Symbol\.\w+$/.test(text(property.key));
  for (let block: Block | undefined = key.from; block !== key.to; block = block!.parent)
    if (block!.kind === "with" || (block!.extensible && block!.parent)) return;
  if (isConstant) inertProperties.add(property);
}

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
      possible &&= Array.isArray(rest) || valueOf === anyValue;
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
        const rest = Object(single(property.argument)) as object;
        for (const key of Reflect.ownKeys(rest)) entries.set(key, Reflect.get(rest, key));
        continue;
      }
      if (valueOf === anyValue && inertProperties.has(property)) continue;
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
  argumentsFor(parameters, anyValue);

/** The `length` that a site's closures are born with. */
export function lengthOf(site: Site): number {
  const { parameters } = site.classParts?.ctor ?? site;
  const optional = parameters.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  return optional < 0 ? parameters.length : optional;
}
