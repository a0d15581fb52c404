// State that popular packages keep for themselves, in ways that the general rules cannot prove harmless.
import type { Session } from "../../v8/session.ts";
import { ownValue } from "../reflect.ts";
import type { Binding } from "../source/model.ts";
import { type Script, textOf } from "../source/script.ts";
import { packageOf } from "./installed.ts";
import { programMatches } from "./program.ts";

const isIn = (file: string | undefined, name: RegExp): boolean => name.test(packageOf(file)?.name ?? "");
const LODASH = /^lodash(?:$|[-.])/;
const MOMENT = /^moment$/;

/** uuid's records of its last time, with the sequence and node that it drew. */
export const isKnownRandom = (script: Script, { name }: Binding): boolean =>
  /^_(?:state|nodeId|clockseq|last[MN]Secs)$/.test(name) && isIn(script.file, /^uuid$/);

/** Whether the variable only saves work, and what it holds never leaves the package. */
export function isKnownScratch(script: Script, binding: Binding, value: unknown): boolean {
  const { block, name } = binding;
  if (name === "formatFunctions") return isIn(script.file, MOMENT);
  if (block.once || !block.site) return false;
  // lodash counts calls, to stop decorating wrappers' `toString` in a hot loop, and it caches parsed property paths.
  const isScratch = binding.assignedByClosure
    ? /return arguments\[0\]/.test(textOf(script, block.site))
    : ownValue(value, "__data__") !== undefined;
  return isScratch && isIn(script.file, LODASH);
}

// moment works these out from a locale's settings, which are compared.
const PARSERS = ["months", "weekdays"].flatMap((unit) => {
  const capital = unit[0]!.toUpperCase() + unit.slice(1);
  const patterns = ["", "Short", "Min"].flatMap((width) => [`_${unit}${width}Regex`, `_${unit}${width}StrictRegex`]);
  return [...patterns, `_${unit}Parse`, ...["long", "short", "min", "full"].map((width) => `_${width}${capital}Parse`)];
});
const LOCALE_SCRATCH = [...PARSERS, "_longDateFormatCache"];

/** The same for an object's properties. `file` has the code that it was reached from. */
export function knownScratchKeys(file: string | undefined, object: object): string[] {
  if (typeof object === "function") return Object.hasOwn(object, "cache") && isIn(file, LODASH) ? ["cache"] : [];
  const keys = Object.hasOwn(object, "_abbr")
    ? LOCALE_SCRATCH
    : Object.hasOwn(object, "LTS")
      ? ["l", "ll", "lll", "llll"]
      : [];
  return keys.length > 0 && isIn(file, MOMENT) ? [...keys] : [];
}

export const isSemverCache = (script: Script, { name }: Binding): boolean =>
  name === "cache" && isIn(script.file, /^semver$/);

/** semver's cache holds the arrays that a `Range` shows as its `set`. Only a program that takes them can change them. */
export function isSemverCacheIntact(session: Session, cache: unknown): boolean {
  const entries = ownValue(cache, "map");
  if (entries instanceof Map && entries.size === 0) return true;
  return !programMatches(session, /\bRange\b/, /\bparseRange\b|\.set\b(?!\s*\()|[{,]\s*set\s*[:,}]/);
}
