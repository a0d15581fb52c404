// Lines up the entries of a function's `[[Scopes]]` with the blocks of its source.
import { Refusal } from "../../errors.ts";
import type { ScopeEntry } from "../../v8/slots.ts";
import type { Block, Site } from "../source/model.ts";

const isWith = ({ description }: ScopeEntry): boolean => description.startsWith("With");

/** Each block around a site, from the inside out, with the index of its entry or -1. */
export function entriesOf(site: Site, chain: ArrayLike<ScopeEntry>): [Block, number][] {
  const entries: [Block, number][] = [];
  let next = 0;
  for (let block: Block | undefined = site.classParts ? site.inner : site.block; block; block = block.parent) {
    const entry = findEntry(block, chain, next);
    if (entry >= 0) next = entry + 1;
    entries.push([block, entry]);
  }
  return entries;
}

/** V8 lists only the scopes that it had to keep, so each block's entry is known by the names in it. */
function findEntry(block: Block, chain: ArrayLike<ScopeEntry>, from: number): number {
  if (!block.parent) return from;
  const { captured } = block;
  for (let index = from; index < chain.length - 1; index++) {
    const entry = chain[index]!;
    if (block.kind === "with" ? isWith(entry) : !isWith(entry) && holdsNames(entry, captured)) return index;
    if (block.kind === "class" && captured.length === 0)
      return holdsOnlyClass(block, entry, chain[index + 1]!) ? index : -1;
    if (block.kind !== "with" && captured.length === 0)
      return block.extensible && !isWith(entry) && !belongsFurtherOut(block, entry) ? index : -1;
  }
  return -1;
}

const holdsNames = ({ object }: ScopeEntry, names: readonly string[]): boolean =>
  names.length > 0 && names[0]! in object && names.at(-1)! in object;

/** V8 keeps a class's name for checking its static private methods, though no code mentions the name. */
function holdsOnlyClass(block: Block, entry: ScopeEntry, following: ScopeEntry): boolean {
  const { name, classParts } = block.site!;
  if (!classParts!.members.some(({ isPrivate, isStatic, site }) => isPrivate && isStatic && site) || isWith(entry))
    return false;
  return (
    Object.keys(entry.object).join() === name &&
    (!belongsFurtherOut(block, entry) || belongsFurtherOut(block, following))
  );
}

function belongsFurtherOut(block: Block, entry: ScopeEntry): boolean {
  let outer = block.parent;
  while (outer && outer.captured.length === 0) outer = outer.parent;
  return outer ? holdsNames(entry, outer.captured) : "arguments" in entry.object;
}

export function holdersOf(block: Block, chain: ArrayLike<ScopeEntry>, from: number): Record<string, unknown>[] {
  if (block.parent) return from < 0 ? [] : [chain[from]!.object];
  const entries = Array.prototype.slice.call(chain, from, -1) as ScopeEntry[];
  if (entries.some(isWith)) throw new Refusal("a function that `eval` made inside a `with`", "unsupported");
  return entries.map(({ object }) => object);
}
