// Tells which of a package's variables hold randomness that was drawn ahead of time. Two deployed copies must not share
// it. A seed or a key is different: what the program has made depends on it, so it is state like any other.
import { types } from "node:util";
import { ensure } from "../../collections.ts";
import { escaped } from "../../escaped.ts";
import type { Session } from "../../v8/session.ts";
import { isObject } from "../reflect.ts";
import { type Binding, type Range, type Reference, type Site, WHOLE } from "../source/model.ts";
import { type Script, textOf } from "../source/script.ts";
import { canDraw, draws, DRAWS, READS_CLOCK, readsClock, USES_A_KEY } from "./draws.ts";
import {
  assignedAt,
  bindingOf,
  EMPTY,
  expressionsFrom,
  isCalled,
  isInClosure,
  originOf,
  usersOf,
  writesOf,
  isInputOf,
  isParameter,
  isSelfContained,
  referencesIn,
  referencesTo,
  textBefore,
} from "./flow.ts";
import { isKnownRandom } from "./known.ts";
import { isPooled } from "./pools.ts";
import { programSets } from "./program.ts";

/** These can only make a value travel, which is the side that keeps behaviour. */
export const NAMED_LIKE_A_KEY = /seed|salt|hash|key|expando|secret|mark|symbol|sentinel|placeholder|boundary/i;

const drawn = [new WeakMap<Binding, boolean>(), new WeakMap<Binding, boolean>()];

const isData = (value: unknown): boolean => !isObject(value) || types.isTypedArray(value);
export const hasFunction = (text: string): boolean => /=>|\bfunction\b/.test(text);

/** Whether a variable that holds `value` starts afresh on the target. */
export function isRandom(session: Session, script: Script, binding: Binding | undefined, value: unknown): boolean {
  if (!binding || binding.definition) return false;
  if (isKnownRandom(script, binding)) return true;
  if (!canDraw(script)) return false;
  const mayBePooled = binding.assignedByClosure || types.isTypedArray(value) || Array.isArray(value);
  if (mayBePooled && isPooled(script, binding)) return true;
  return isDrawn(script, binding, value) && canBeDrawnAgain(session, script, binding, value);
}

/** Whether the variable's value was drawn, by its initialiser or on first use. */
export function isDrawn(script: Script, binding: Binding, value: unknown): boolean {
  return (
    canDraw(script) && ensure(drawn[+isData(value)]!, binding, () => comesFromDraw(script, binding, isData(value)))
  );
}

function comesFromDraw(script: Script, binding: Binding, holdsData: boolean): boolean {
  const origin = originOf(binding);
  const text = textOf(script, origin);
  // A function that draws and gives an object, such as a client that retries with jitter, has not drawn the object.
  const callsDrawer = (range: Range): boolean =>
    referencesIn(script, range).some(
      (reference) =>
        (isCalled(script, reference)
          ? holdsData || reference.start > range.start
          : holdsData && isUsedOnce(script, reference)) && draws(script, reference),
    );
  const isDrawing = (range: Range | undefined): boolean =>
    range !== undefined &&
    !hasFunction(textOf(script, range)) &&
    (DRAWS.test(textOf(script, range)) || callsDrawer(range));
  if (isDrawing(origin) || (/^\{\s*\}$/.test(text) && isDrawnInto(script, binding))) return true;
  const isEmpty = !isParameter(binding) && EMPTY.test(text);
  const writes = isEmpty && holdsData && binding.assignedByClosure ? writesOf(script, binding) : [];
  const name = escaped(binding.name);
  const ifEmpty = new RegExp(
    String.raw`!${name}(?![\w$])|(?<![\w$])${name}\s*(?:\?\?|\|\||===?\s*(?:null|undefined|void))`,
  );
  return writes.some(
    (write) => isDrawing(assignedAt(script, write)) && ifEmpty.test(textOf(script, write.from.frame.site)),
  );
}

/** Whether a record gets draws as its members, and nothing else but times and counts. */
function isDrawnInto(script: Script, binding: Binding): boolean {
  const references = referencesTo(script, binding);
  if (references.some(({ demand }) => demand === WHOLE)) return false;
  const stored = references.flatMap((reference) => {
    const [, outer] = expressionsFrom(script, reference);
    return outer?.type === "AssignmentExpression" ? [outer.right] : [];
  });
  const isOwn = (range: Range): boolean =>
    draws(script, range) ||
    readsClock(script, range) ||
    referencesIn(script, range).every((each) => bindingOf(each) === binding);
  return stored.some((range) => draws(script, range)) && stored.every(isOwn);
}

function isUsedOnce(script: Script, reference: Reference): boolean {
  const binding = bindingOf(reference);
  return binding !== undefined && !binding.captured && referencesTo(script, binding).length === 1;
}

function canBeDrawnAgain(session: Session, script: Script, binding: Binding, value: unknown): boolean {
  const all = referencesTo(script, binding);
  if (binding.exported || !all.every(isInClosure) || isKey(script, binding) || isSeedable(script, binding))
    return false;
  if (isOverridden(session, script, binding)) return false;
  const users = usersOf(script, binding);
  // What a call drew may be the identity of what it gave. That cannot show where the results are random anyway.
  if (!binding.block.once) return users.every((site) => draws(script, site));
  return isData(value) || users.every((site) => site && varies(script, site, binding));
}

/** Whether the program may have passed its own value for a parameter, or for one that its default depends on. */
function isOverridden(session: Session, script: Script, binding: Binding): boolean {
  const origin = originOf(binding);
  if (isParameter(binding) && (origin?.option === undefined || programSets(session, origin.option))) return true;
  return (origin ? referencesIn(script, origin) : []).some((reference) => {
    const each = bindingOf(reference);
    return each?.block.frame === binding.block.frame && each !== binding && isParameter(each)
      ? isOverridden(session, script, each)
      : false;
  });
}

/** Whether a function can give the variable a value that is not a draw, a time or the next after the one it has. */
export function isSeedable(script: Script, binding: Binding): boolean {
  const advances = (write: Reference): boolean => {
    const assigned = assignedAt(script, write);
    return draws(script, assigned) || readsClock(script, assigned) || isUpdate(script, write);
  };
  const writes = writesOf(script, binding);
  const advancing = new Set(writes.filter(advances).map(({ from }) => from.frame));
  return !isSelfContained(script, binding) || writes.some(({ from }) => !advancing.has(from.frame));
}

function isUpdate(script: Script, reference: Reference): boolean {
  const assigned = reference.written ? assignedAt(script, reference) : undefined;
  if (assigned) return referencesIn(script, assigned).some((each) => bindingOf(each) === bindingOf(reference));
  return /^(?:\.[\w$]+)+\s*(?:\+\+|--|[-+]=)/.test(script.source.slice(reference.end, reference.end + 60));
}

/** Whether a function gives another result on each call, for a reason other than drawing `variable`. */
function varies(script: Script, site: Site, variable: Binding, seen = new Set<Site>()): boolean {
  seen.add(site);
  const references = referencesIn(script, site);
  const ownDraws = references.filter((each) => each.written && bindingOf(each) === variable);
  const text = ownDraws.reduce(
    (rest, each) => rest.replace(textOf(script, assignedAt(script, each)), ""),
    textOf(script, site),
  );
  if (DRAWS.test(text) || READS_CLOCK.test(text)) return true;
  return references.some((reference) => {
    const binding = bindingOf(reference);
    if (!binding || binding.block.depth > site.block.depth) return false;
    const callee = binding.definition;
    if (callee) return ownDraws.length === 0 && !seen.has(callee) && varies(script, callee, variable, seen);
    if (isCalled(script, reference) && binding !== variable && ownDraws.length === 0) return draws(script, reference);
    const isFirstUse = ownDraws.includes(reference) && draws(script, assignedAt(script, reference));
    return !isFirstUse && isUpdate(script, reference);
  });
}

/** Whether results that the program may hold depend on the variable: it maps inputs to outputs, as a seed does. */
export function isKey(script: Script, variable: Binding): boolean {
  const isPropertyKey = (reference: Reference): boolean =>
    /[\w$)\]]\[$/.test(textBefore(script, reference)) && script.source[reference.end] === "]";
  if (NAMED_LIKE_A_KEY.test(variable.name) || referencesTo(script, variable).some(isPropertyKey)) return true;
  const users = new Set(usersOf(script, variable));
  for (const site of users) {
    if (!site || USES_A_KEY.test(textOf(script, site))) return true;
    const hasInputs = referencesIn(script, site).some((reference) => isInputOf(site, reference));
    if (hasInputs && !varies(script, site, variable)) return true;
    // A function with no inputs only hands the value on.
    const name = hasInputs ? undefined : site.block.bindings.get(site.label ?? "");
    if (name?.definition === site && !varies(script, site, variable))
      for (const caller of usersOf(script, name)) users.add(caller);
  }
  return false;
}
