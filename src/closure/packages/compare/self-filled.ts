// Tells, from a package's source, which of its variables it fills for itself. Those are not configuration.
import type { AnyNode } from "acorn";
import { groupBy } from "../../../collections.ts";
import { type Binding, type Range, type Reference, type Site, THIS, WHOLE } from "../../source/model.ts";
import { type Script, textOf } from "../../source/script.ts";
import {
  assignedAt,
  bindingOf,
  EMPTY,
  expressionsFrom,
  isParameter,
  writesOf,
  isInClosure,
  isInputOf,
  referencesIn,
  referencesTo,
  sourcesOf,
  textBefore,
} from "../flow.ts";
import { DRAWS, READS_CLOCK } from "../draws.ts";

const EMPTY_STORE = /^(?:\{\s*\}|\[\s*\]|new Map(?:\(\))?|Object\.create\(null\)|\{\s*__proto__: null\s*\})$/;
const CONSTANT = /^(?:true|false|!?-?\d+)$/;
const READS_ENVIRONMENT = /\bprocess\.env\b/;

const mentions = (script: Script, range: Range, binding: Binding): boolean =>
  referencesIn(script, range).some((reference) => bindingOf(reference) === binding);

/** Whether the variable starts empty, and each function that mentions it takes nothing and works it out if need be. */
export function isLazy(script: Script, binding: Binding): boolean {
  if (!binding.assignedByClosure || binding.exported || !EMPTY.test(textOf(script, binding.initialiser))) return false;
  const isWorkedOut = (write: Reference): boolean => {
    const assigned = assignedAt(script, write);
    const [first, ...rest] = assigned
      ? referencesIn(script, assigned).filter((each) => bindingOf(each) === binding)
      : [];
    const isDefault = first?.start === assigned?.start && /^[\w$]+\s*(?:\|\||\?\?)/.test(textOf(script, assigned));
    return (
      assigned !== undefined && rest.length === 0 && (first ? isDefault : !CONSTANT.test(textOf(script, assigned)))
    );
  };
  return [...groupBy(referencesTo(script, binding), ({ from }) => from.frame)].every(([{ site }, own]) => {
    const writes = own.filter(({ written }) => written);
    return (
      site !== undefined &&
      !referencesIn(script, site).some((reference) => isInputOf(site, reference)) &&
      !READS_ENVIRONMENT.test(textOf(script, site)) &&
      own.some(({ written, demand }) => !written || demand === WHOLE) &&
      writes.length > 0 &&
      writes.every(isWorkedOut)
    );
  });
}

/** Whether it is a compiler's helper that picks its own implementation, such as Babel's `_typeof`. */
export function isSelfDefining(script: Script, binding: Binding): boolean {
  const { definition, assignedByClosure, name } = binding;
  if (!definition || !assignedByClosure) return false;
  const inside = referencesIn(script, definition);
  const [last] = inside.filter((reference) => reference.name === name).slice(-1);
  return (
    writesOf(script, binding).every((write) => inside.includes(write)) &&
    inside.every((each) => !each.to || each.to.depth > binding.block.depth || bindingOf(each) === binding) &&
    /^(?:\.apply)?\([^()]*\);?\s*\}$/.test(script.source.slice(last!.end, definition.end))
  );
}

/** One use of a keyed store. */
interface Access {
  reference: Reference;
  reads: boolean;
  /** Whether it reads an entry's value, rather than only asking for it. */
  takes?: boolean;
  stored?: [key: AnyNode, value: AnyNode];
}

/** Whether the variable maps arguments to results: each entry is what a call would work out again from its key. */
export function isMemo(script: Script, binding: Binding): boolean {
  if (binding.exported || binding.block.seenByEval || !startsAsEmptyStore(script, binding)) return false;
  const accesses: Access[] = [];
  for (const reference of referencesTo(script, binding)) {
    const access = isInClosure(reference) && accessAt(script, reference);
    if (!access) return false;
    accesses.push(access);
  }
  if (!accesses.some(({ stored }) => stored)) return false;
  return [...groupBy(accesses, ({ reference }) => reference.from.frame)].every(([{ site }, own]) => {
    const stores = own.flatMap(({ stored }) => (stored ? [stored] : []));
    if (stores.length === 0) return !own.some(({ reads }) => reads);
    return (
      site !== undefined &&
      own.some(({ takes }) => takes) &&
      ![DRAWS, READS_CLOCK, READS_ENVIRONMENT].some((outside) => outside.test(textOf(script, site))) &&
      stores.every(([key, value]) => coversInputs(script, site, binding, key) && isComputed(script, binding, value))
    );
  });
}

/** A function that is called where it is written may take its store as its one argument. */
function startsAsEmptyStore(script: Script, binding: Binding): boolean {
  const { once, site } = binding.block;
  const isPassed = once && isParameter(binding) && site!.parameters.length === 1;
  const passed =
    isPassed && /^\)?\(((?:[^()]|\([^()]*\))*)\)/.exec(script.source.slice(site!.end, site!.end + 40))?.[1];
  return EMPTY_STORE.test(passed || textOf(script, binding.initialiser));
}

/** Undefined for a use that a cache has no need of. */
function accessAt(script: Script, reference: Reference): Access | undefined {
  const before = textBefore(script, reference);
  const takes = /(?:\breturn|=>|[^=!<>]=)[\s(]*$/.test(before);
  if (reference.written)
    return EMPTY_STORE.test(textOf(script, assignedAt(script, reference))) ? { reference, reads: false } : undefined;
  if (/\bin\s*$|\bhasOwn\w*(?:\.call)?\(\s*$/.test(before)) return { reference, reads: true };
  const [member, outer] = expressionsFrom(script, reference);
  if (member?.type !== "MemberExpression" || /(?:\+\+|--)\s*$/.test(before)) return undefined;
  if (member.computed) {
    if (outer?.type === "UpdateExpression") return undefined;
    if (outer?.type !== "AssignmentExpression") return { reference, reads: !/\bdelete\s*$/.test(before), takes };
    const reads = outer.operator !== "=";
    return /^(?:\|\||\?\?)?=$/.test(outer.operator)
      ? { reference, reads, takes: takes && reads, stored: [member.property, outer.right] }
      : undefined;
  }
  const name = textOf(script, member.property);
  if (name === "size")
    return outer?.type === "BinaryExpression" && /^[<>]/.test(outer.operator) ? { reference, reads: true } : undefined;
  if (outer?.type !== "CallExpression") return undefined;
  if (name === "set" && outer.arguments.length === 2)
    return { reference, reads: false, stored: outer.arguments as [AnyNode, AnyNode] };
  if (name === "delete" || name === "clear") return { reference, reads: false };
  return /^(?:get|has|hasOwnProperty|keys)$/.test(name)
    ? { reference, reads: true, takes: takes && name === "get" }
    : undefined;
}

/** Whether the key is made from all that can differ between two calls of the function. */
function coversInputs(script: Script, site: Site, store: Binding, key: Range): boolean {
  const inKey = new Set(referencesIn(script, key));
  for (const reference of inKey) {
    const { initialiser, reassigned, block } = bindingOf(reference) ?? {};
    if (initialiser && !reassigned && block!.depth > site.block.depth && reference.demand === WHOLE)
      for (const each of referencesIn(script, initialiser)) inKey.add(each);
  }
  const isCovered = (input: Reference): boolean => {
    const demands = [...inKey]
      .filter(({ name, to }) => name === input.name && to === input.to)
      .map(({ demand }) => demand);
    const keys = new Set(demands.flatMap((demand) => (demand === WHOLE ? [] : demand.map((use) => use.key))));
    return (
      demands.includes(WHOLE) ||
      (input.demand !== WHOLE && demands.length > 0 && input.demand.every((use) => keys.has(use.key)))
    );
  };
  return referencesIn(script, site).every((reference) => {
    const binding = bindingOf(reference);
    const isOuter = reference.to !== undefined && reference.to.depth <= site.block.depth;
    const canDiffer = binding
      ? binding !== store && isOuter && (binding.assignedByClosure || binding.block.depth > store.block.depth)
      : isOuter && reference.name === THIS;
    return !(canDiffer || isInputOf(site, reference)) || isCovered(reference);
  });
}

/** Whether a stored value is worked out anew: it is no mere mark, and it does not build on the entry before it. */
function isComputed(script: Script, store: Binding, value: AnyNode): boolean {
  if (value.type === "AssignmentExpression") return value.operator === "=" && isComputed(script, store, value.right);
  if (value.type === "LogicalExpression" && mentions(script, value.left, store))
    return isComputed(script, store, value.right);
  const localsIn = (range: Range): Binding[] =>
    referencesIn(script, range).flatMap(
      (each) => (each.to && each.to.depth > store.block.depth && bindingOf(each)) || [],
    );
  const usesStore = (range: Range | undefined, seen: Set<Binding>): boolean =>
    range !== undefined &&
    (mentions(script, range, store) ||
      localsIn(range).some(
        (local) => !seen.has(local) && sourcesOf(script, local).some((each) => usesStore(each, seen.add(local))),
      ));
  const [local] = value.type === "Identifier" ? localsIn(value) : [];
  const isLookUp = (range: Range | undefined): boolean =>
    new RegExp(String.raw`^[\w$]+(?:\[[^\]]*\]|\.get\([^()]*\))$`).test(textOf(script, range)) &&
    mentions(script, range!, store);
  const sources = local ? sourcesOf(script, local).filter((each) => !isLookUp(each)) : [value];
  return (
    sources.length > 0 &&
    sources.every((each) => each && !CONSTANT.test(textOf(script, each)) && !usesStore(each, new Set()))
  );
}

/** Whether a variable's value is only returned or read from, and never compared with anything. */
export function isOnlyHandedOut(script: Script, binding: Binding | undefined): boolean {
  const isHarmless = (reference: Reference): boolean =>
    reference.demand === WHOLE
      ? /\breturn\s+$/.test(textBefore(script, reference)) &&
        /^\s*[;}\n]/.test(script.source.slice(reference.end, reference.end + 4))
      : reference.demand.length > 0;
  return (
    binding !== undefined &&
    binding.kind !== "import" &&
    !binding.exported &&
    referencesTo(script, binding).every(isHarmless)
  );
}

/** Whether the variable's regular expression goes on from its last match. Most code sets the place before it starts. */
export function resumes(script: Script, binding: Binding | undefined): boolean {
  const uses = (binding ? referencesTo(script, binding) : []).flatMap(({ demand }) => (demand === WHOLE ? [] : demand));
  return (
    uses.some(({ key }) => key === "exec" || key === "test") &&
    !uses.some(({ key, written }) => key === "lastIndex" && written)
  );
}
