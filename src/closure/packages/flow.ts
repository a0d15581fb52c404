// Small questions about how values flow through a package's source.
import type * as acorn from "acorn";
import { loadAcorn } from "../../libraries.ts";
import { append, ensure } from "../../collections.ts";
import { succeeds } from "../reflect.ts";
import { type Binding, type Range, type Reference, type Site, THIS } from "../source/model.ts";
import type { Script } from "../source/script.ts";
import { forEachChild } from "../source/syntax.ts";

/** The text of a value that stands for none yet. */
export const EMPTY = /^(?:|null|undefined|void 0|""|'')$/;

export const bindingOf = ({ to, name }: Reference): Binding | undefined => to?.bindings.get(name);
export const textBefore = ({ source }: Script, { start }: Range): string =>
  source.slice(Math.max(0, start - 60), start);

export const isCalled = ({ source }: Script, { end }: Reference): boolean => source[end] === "(";

/** The expression that gives a variable its first value, and for a parameter the option that can override it. */
export function originOf(binding: Binding): (Range & { option?: string }) | undefined {
  if (!isParameter(binding)) return binding.initialiser ?? binding.definition;
  let found: (Range & { option?: string }) | undefined;
  const search = (node: acorn.AnyNode): void => {
    const pattern = node.type === "Property" ? node.value : node;
    if (pattern.type === "AssignmentPattern" && pattern.left.start === binding.start) {
      const option = node.type === "Property" && node.key.type === "Identifier" ? node.key.name : undefined;
      found ??= { start: pattern.right.start, end: pattern.right.end, option };
    }
    forEachChild(node, search);
  };
  binding.block.site!.parameters.forEach(search);
  return found;
}

/** The functions that mention a variable after its own block has run. */
export const usersOf = (script: Script, binding: Binding): (Site | undefined)[] => [
  ...new Set(
    referencesTo(script, binding)
      .filter(isInClosure)
      .map(({ from }) => from.frame.site),
  ),
];

export const writesOf = (script: Script, binding: Binding): Reference[] =>
  referencesTo(script, binding).filter((reference) => reference.written && isInClosure(reference));

const byBinding = new WeakMap<Script, Map<Binding, Reference[]>>();
const byPosition = new WeakMap<Script, Reference[]>();

export function referencesTo(script: Script, binding: Binding): Reference[] {
  const index = ensure(byBinding, script, () => {
    const groups = new Map<Binding, Reference[]>();
    for (const reference of script.references) {
      const each = bindingOf(reference);
      if (each) append(groups, each, reference);
    }
    return groups;
  });
  return index.get(binding) ?? [];
}

export function referencesIn(script: Script, { start, end }: Range): Reference[] {
  const sorted = ensure(byPosition, script, () => script.references.toSorted((a, b) => a.start - b.start));
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle]!.start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return sorted.slice(firstFrom(start), firstFrom(end));
}

/** Whether the reference is in a function that can run after the variable's own block has. */
export const isInClosure = ({ from, to }: Reference): boolean => from.frame !== to?.frame;

/** Whether the reference is to something that the caller of `site` chooses. */
export function isInputOf(site: Site, reference: Reference): boolean {
  if (reference.to !== site.inner) return false;
  const binding = bindingOf(reference);
  return reference.name === THIS || binding?.kind === "arguments" || (binding !== undefined && isParameter(binding));
}

export const isParameter = ({ block, start, kind }: Binding): boolean =>
  kind === "var" && block.kind === "function" && start < (block.site?.bodyStart ?? 0);

const OPTIONS: acorn.Options = {
  ecmaVersion: "latest",
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowSuperOutsideMethod: true,
  checkPrivateFields: false,
};

/** The expressions that begin with a reference, from the inside out: `a.b`, `a.b(c)`, `a.b(c) + 1`. */
export function expressionsFrom({ source }: Script, { start }: Range): acorn.AnyNode[] {
  const { parseExpressionAt } = loadAcorn();
  const found: acorn.AnyNode[] = [];
  let node: acorn.AnyNode | undefined;
  // Given an offset, acorn counts all the lines before it.
  succeeds(() => (node = parseExpressionAt(source.slice(start), 0, OPTIONS)));
  const all = new Set(node && [node]);
  for (const each of all) {
    forEachChild(each, (child) => all.add(child));
    each.start += start;
    each.end += start;
  }
  while (node && node.type !== "Identifier" && node.type !== "ThisExpression") {
    if (node.type !== "ChainExpression") found.unshift(node);
    node = (Object.values(node).flat() as (acorn.AnyNode | null)[]).find((child) => child?.start === start)!;
  }
  return found;
}

/** What is assigned at a reference that writes. `++` and `+=` assign their whole text. Undefined in a pattern. */
export function assignedAt(script: Script, reference: Reference): Range | undefined {
  const [node] = expressionsFrom(script, reference);
  if (node?.type === "AssignmentExpression") return /^(?:\|\||\?\?)?=$/.test(node.operator) ? node.right : node;
  if (node?.type === "UpdateExpression") return node;
  return /(?:\+\+|--)\s*$/.test(textBefore(script, reference)) ? reference : undefined;
}

/** All that a variable is ever given. An entry is undefined where that cannot be told. */
export function sourcesOf(script: Script, binding: Binding): (Range | undefined)[] {
  const writes = binding.reassigned ? referencesTo(script, binding).filter(({ written }) => written) : [];
  const first = binding.initialiser ?? binding.definition;
  const isUnknown = !first && (isParameter(binding) || writes.length === 0);
  return [...(first || isUnknown ? [first] : []), ...writes.map((write) => assignedAt(script, write))];
}

/** Whether nothing that a caller passes in can end up in the variable. */
export function isSelfContained(script: Script, variable: Binding): boolean {
  const seen = new Set([variable]);
  const isOwn = (range: Range | undefined): boolean =>
    range !== undefined &&
    referencesIn(script, range).every((reference) => {
      const binding = bindingOf(reference);
      if (!binding) return reference.name !== THIS;
      const isFixed = !binding.reassigned && binding.block.depth <= variable.block.depth;
      if (isFixed || seen.has(binding)) return true;
      seen.add(binding);
      return sourcesOf(script, binding).every(isOwn);
    });
  return !variable.block.seenByEval && writesOf(script, variable).every((write) => isOwn(assignedAt(script, write)));
}
