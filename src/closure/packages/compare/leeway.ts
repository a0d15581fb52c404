// Which differences from a fresh load are not configuration.
import { types } from "node:util";
import { scriptOf } from "../../../v8/scripts.ts";
import type { Session } from "../../../v8/session.ts";
import type { Host } from "../../host/host.ts";
import { hasIdentity, isObject, ownValue } from "../../reflect.ts";
import type { Binding } from "../../source/model.ts";
import { loadScript, type Script, siteOf, textOf } from "../../source/script.ts";
import { entriesOf } from "../../values/collections.ts";
import { isKnownScratch, isSemverCache, isSemverCacheIntact } from "../known.ts";
import type { LoadedModules } from "../loaded.ts";
import { programSets } from "../program.ts";
import { isDrawn, isKey, isRandom } from "../randomness.ts";
import { DRAWS, READS_CLOCK } from "../draws.ts";
import { isAlike, type Item, type Leeway } from "./checks.ts";
import { isLazy, isMemo, isSelfDefining } from "./self-filled.ts";

export interface Context {
  session: Session;
  host: Host;
  loaded: LoadedModules;
}

export const IGNORED = "ignored";

const LITERAL = /^(?:[-\d.e]*|"[^"]*"|'[^']*')$/;
/** What the target works out for itself. */
const ABOUT_THE_HOST =
  /\b(?:process(?!\.env\b)|global|globalThis|window|self|navigator|tty|os|isMainThread|__dirname|__filename|import)\b/;

/** How a captured variable is compared. Undefined for exactly. */
export function leewayOf(
  context: Context,
  script: Script,
  binding: Binding,
  value: unknown,
): Leeway | typeof IGNORED | undefined {
  if (binding.definition && !binding.reassigned) return undefined;
  if (!binding.reassigned && binding.block.once && binding.kind !== "import" && !hasIdentity(value)) {
    const { initialiser, start } = binding;
    const text = initialiser ? textOf(script, initialiser) : script.source.slice(start, start + 300).split(";", 1)[0]!;
    if (LITERAL.test(text) || (!DRAWS.test(text) && (ABOUT_THE_HOST.test(text) || READS_CLOCK.test(text))))
      return IGNORED;
  }
  if (
    isKnownScratch(script, binding, value) ||
    isSelfDefining(script, binding) ||
    isRandom(context.session, script, binding, value)
  )
    return IGNORED;
  const kind = isSemverCache(script, binding)
    ? "semver"
    : isObject(value) && isMemo(script, binding)
      ? "memo"
      : isLazy(script, binding) && !(isDrawn(script, binding, undefined) && isKey(script, binding))
        ? "lazy"
        : undefined;
  return kind && tolerates(context, { kind }, value, undefined) ? { kind } : undefined;
}

export function tolerates(context: Context, leeway: Leeway, value: unknown, item: Item): boolean {
  switch (leeway.kind) {
    case "semver":
      return isSemverCacheIntact(context.session, value);
    case "memo":
      return membersOfMemo(context.session, value)?.every((member) => isImmutable(context.host, member)) ?? false;
    case "lazy":
      return !isObject(value) || hasNoStateOfItsOwn(context, value);
    case "varies":
      return (
        isAlike(item, value) && (leeway.key === undefined || !programSets(context.session, leeway.key, leeway.owners))
      );
  }
}

/** Undefined where a key is an object, which may have changed since its entry was made. */
export function membersOfMemo(session: Session, memo: unknown): unknown[] | undefined {
  if (!isObject(memo) || types.isProxy(memo)) return undefined;
  if (!types.isMap(memo)) return Reflect.ownKeys(memo).map((key) => ownValue(memo, key));
  const entries = entriesOf(session, memo, "Map");
  return entries.some(([key]) => isObject(key)) ? undefined : entries.map(([, member]) => member);
}

function isImmutable(host: Host, value: unknown, seen = new Set<unknown>()): boolean {
  if (!isObject(value) || seen.has(value)) return true;
  if (types.isProxy(value) || typeof value === "function") return false;
  const type = host.classesOf(value)[0]?.name ?? "Object";
  const keys = Reflect.ownKeys(value);
  if (type.startsWith("Intl.")) return keys.length === 0;
  if (types.isRegExp(value)) return keys.length === 1 && ownValue(value, "lastIndex") === 0;
  seen.add(value);
  const isFixed = (key: string | symbol): boolean => {
    const descriptor = Reflect.getOwnPropertyDescriptor(value, key)!;
    return "value" in descriptor && isImmutable(host, descriptor.value, seen);
  };
  const isPlain =
    Array.isArray(value) || Reflect.getPrototypeOf(Reflect.getPrototypeOf(value) ?? Object.prototype) === null;
  return isPlain && Object.isFrozen(value) && keys.every(isFixed);
}

/** A module's exports and a top-level function are compared where they come from. */
function hasNoStateOfItsOwn({ session, host, loaded }: Context, value: object): boolean {
  if (host.routeTo(value) || loaded.fileExporting(value)) return true;
  if (!host.isProgramFunction(value)) return false;
  return siteOf(loadScript(scriptOf(session, value)!, value), value).block.once;
}
