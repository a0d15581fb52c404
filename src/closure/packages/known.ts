// State that popular packages keep for themselves, in ways that the general rules cannot prove harmless.
import type { Session } from "../../v8/session.ts";
import { ownValue } from "../reflect.ts";
import type { Binding } from "../source/model.ts";
import type { Script } from "../source/script.ts";
import { textOf } from "./flow.ts";
import { packageOf } from "./installed.ts";
import { programMatches } from "./program.ts";

const isIn = ({ file }: Script, name: RegExp): boolean => name.test(packageOf(file)?.name ?? "");
const LODASH = /^lodash(?:$|[-.])/;

/** uuid's record of its last time and sequence. The sequence was drawn. */
export const isKnownRandom = (script: Script, { name }: Binding): boolean =>
  name === "_state" && isIn(script, /^uuid$/);

/** Whether the variable only saves work, and what it holds never leaves the package. */
export function isKnownScratch(script: Script, binding: Binding, value: unknown): boolean {
  const { block } = binding;
  if (block.once || !block.site) return false;
  // lodash counts calls, to stop decorating wrappers' `toString` in a hot loop, and it caches parsed property paths.
  const isScratch = binding.assignedByClosure
    ? /return arguments\[0\]/.test(textOf(script, block.site))
    : ownValue(value, "__data__") !== undefined;
  return isScratch && isIn(script, LODASH);
}

/** The same for a function's properties. */
export const knownScratchKeys = (script: Script, fn: Function): string[] =>
  Object.hasOwn(fn, "cache") && isIn(script, LODASH) ? ["cache"] : [];

export const isSemverCache = (script: Script, { name }: Binding): boolean =>
  name === "cache" && isIn(script, /^semver$/);

/** semver's cache holds the arrays that a `Range` shows as its `set`. Only a program that takes them can change them. */
export function isSemverCacheIntact(session: Session, cache: unknown): boolean {
  const entries = ownValue(cache, "map");
  if (entries instanceof Map && entries.size === 0) return true;
  return !programMatches(session, /\bRange\b/, /\bparseRange\b|\.set\b(?!\s*\()|[{,]\s*set\s*[:,}]/);
}
