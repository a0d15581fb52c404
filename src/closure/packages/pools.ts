// Recognises a pool: randomness that a package draws in bulk, and uses up bit by bit.
import { ensure } from "../../collections.ts";
import { escaped } from "../../escaped.ts";
import { sourceTextOf } from "../reflect.ts";
import { type Binding, type Range, type Reference, WHOLE } from "../source/model.ts";
import { type Script, textOf } from "../source/script.ts";
import { DRAW, draws, DRAWS, USES_A_KEY } from "./draws.ts";
import {
  assignedAt,
  bindingOf,
  EMPTY,
  isInClosure,
  referencesIn,
  referencesTo,
  textBefore,
  usersOf,
  writesOf,
} from "./flow.ts";

const FILLS = new RegExp(String.raw`(?:${DRAW})\)?\(\s*$`);
const ALLOCATES = /^(?:new\s+\w*(?:Array|DataView)\b|[\w$.()]*\balloc\w*\)?\(|\[\s*\]$)/;
/** What follows the variable's name where one of its elements is set or added. */
const STORES = /^(?:\[[^\]]*\]\s*=[^=]|\.push\().*/;

const answers = new WeakMap<Binding, boolean>();

/** Whether the variable is a pool, or a position in one. */
export const isPooled = (script: Script, binding: Binding): boolean =>
  ensure(answers, binding, () => {
    if (!isOnlyUsedToDraw(script, binding)) return false;
    const mentioned = new Set(usersOf(script, binding).flatMap((site) => referencesIn(script, site!).map(bindingOf)));
    const others = [...mentioned].filter(
      (each): each is Binding => each?.block === binding.block && each !== binding && isOnlyUsedToDraw(script, each),
    );
    if (!holdsDraws(script, binding))
      return isReset(script, binding) && others.some((each) => holdsDraws(script, each));
    // One value that is drawn and kept, such as a key or a history, is never used up.
    return (
      (!binding.reassigned && !calls(script, binding, "push")) ||
      calls(script, binding, "pop", "shift", "splice") ||
      writesOf(script, binding).some((write) => isRest(script, binding, assignedAt(script, write))) ||
      others.some((each) => !holdsDraws(script, each) && isReset(script, each))
    );
  });

const isOnlyUsedToDraw = (script: Script, binding: Binding): boolean =>
  !binding.exported &&
  !binding.definition &&
  usersOf(script, binding).every((site) => draws(script, site) && !USES_A_KEY.test(textOf(script, site)));

const calls = (script: Script, binding: Binding, ...methods: string[]): boolean =>
  referencesTo(script, binding).some(
    ({ demand }) => demand !== WHOLE && demand.some(({ key }) => methods.includes(key)),
  );

const isRest = (script: Script, { name }: Binding, range: Range | undefined): boolean =>
  new RegExp(String.raw`^${escaped(name)}\.(?:slice|subarray|substring)\(`).test(textOf(script, range));

/** Whether a function sets the variable to a number that starts it over, unlike one that only counts. */
const isReset = (script: Script, binding: Binding): boolean =>
  writesOf(script, binding).some(({ end }) =>
    /^\s*=\s*(?:\d|Math\.m(?:in|ax)\b|[\w$.]*(?:length|size|bytes|count)\b)/i.test(script.source.slice(end, end + 60)),
  );

/** Whether functions fill the variable with draws, and with nothing that a caller passes. */
function holdsDraws(script: Script, binding: Binding): boolean {
  const isFresh = (range: Range | undefined, depth = 0): boolean => {
    const text = textOf(script, range);
    if (ALLOCATES.test(text) || (draws(script, range) && !/\?|\|\||\bconcat\b/.test(text))) return true;
    const parts = range && depth < 2 ? referencesIn(script, range).map(bindingOf) : [];
    return parts.length > 0 && parts.every((part) => part?.initialiser && isFresh(part.initialiser, depth + 1));
  };
  const isFill = (reference: Reference): boolean => {
    const { start, end } = reference;
    const before = textBefore(script, reference);
    const callee = /[\w$]+\(\s*$/.exec(before);
    const [called] = callee ? referencesIn(script, { start: start - callee[0].length, end: start }) : [];
    const stored = STORES.exec(script.source.slice(end, end + 120))?.[0] ?? "";
    return FILLS.test(before) || draws(script, called) || DRAWS.test(stored);
  };
  const given = writesOf(script, binding)
    .map((write) => assignedAt(script, write))
    .filter((range) => !range || !(EMPTY.test(textOf(script, range)) || isRest(script, binding, range)));
  if (calls(script, binding, "set") || !given.every((range) => isFresh(range))) return false;
  return (
    given.length > 0 ||
    (ALLOCATES.test(textOf(script, binding.initialiser)) &&
      referencesTo(script, binding).filter(isInClosure).some(isFill))
  );
}

/** Whether a method refills `this[key]` with random bytes, and reads them from a position that it then resets. */
export function refills(method: Function, key: string): boolean {
  const member = String.raw`this\.${escaped(key)}\b`;
  const filled = new RegExp(String.raw`(?:${DRAW})\)?\(\s*${member}|${member}\s*=\s*[\w$.(), ]*(?:${DRAW})\)?\(`);
  const text = sourceTextOf(method);
  const positions = Array.from(text.matchAll(/\b(this\.#?[\w$]+)\s*=\s*0\b/g), (match) => escaped(match[1]!));
  const isReadAt = (position: string): boolean =>
    new RegExp(String.raw`${member}(?:\[|\.\w+\()[^;]*${position}`).test(text);
  return filled.test(text) && positions.some(isReadAt) && !USES_A_KEY.test(text);
}
