// Recognises the static members of a package's class that hold randomness, such as a per-process id.
import { escaped } from "../../escaped.ts";
import { nameOf, sourceTextOf } from "../reflect.ts";
import type { Subject } from "../scopes/environments.ts";
import type { Range } from "../source/model.ts";
import { textOf } from "../source/script.ts";
import { canDraw, DRAW, DRAWS, READS_CLOCK, USES_A_KEY } from "./draws.ts";
import { packageOf } from "./installed.ts";
import { hasFunction, NAMED_LIKE_A_KEY } from "./randomness.ts";

const DRAWN_ON_FIRST_USE = new RegExp(String.raw`\.([\w$]+)\s*(?:\?\?|\|\|)=\s*[\w$.]*(?:${DRAW})\(`, "g");

/** Whether the text gives `object.key` only a time, a draw, the next number or nothing. `object` is a pattern. */
export function leavesAlone(text: string, object: string, key: string): boolean {
  const name = escaped(key);
  const advances = new RegExp(String.raw`^[\s(]*[\w$]+\.${name}\s*\+\s*1\b(?:[\s()%&|;]|0x[\da-f]+|\d)*$`, "i");
  const isOwn = (rest: string): boolean =>
    ((DRAWS.test(rest) || READS_CLOCK.test(rest)) && !/\?|\|\|/.test(rest)) ||
    advances.test(rest) ||
    /^\s*(?:null|undefined)\s*$/.test(rest);
  const assignments = text.matchAll(new RegExp(String.raw`${object}\.${name}\s*(?:\?\?|\|\|)?=(?!=)([^;\n]*)`, "g"));
  return [...assignments].every(([, rest]) => isOwn(rest!));
}

/** The names by which a program's file could get hold of the class. */
export const ownersOf = ({ fn, script }: Subject): string[] => [nameOf(fn), packageOf(script.file)?.name ?? ""];

/** Whether the package has no way to seed the member, and does not use it as a key. */
function isOnlyDrawn({ fn, script }: Subject, key: string): boolean {
  const text = sourceTextOf(fn);
  return (
    !NAMED_LIKE_A_KEY.test(key) &&
    !USES_A_KEY.test(text) &&
    leavesAlone(text, "this", key) &&
    leavesAlone(script.source, escaped(nameOf(fn)), key)
  );
}

export const drawnOnFirstUse = (subject: Subject): string[] =>
  canDraw(subject.script)
    ? Array.from(sourceTextOf(subject.fn).matchAll(DRAWN_ON_FIRST_USE), (match) => match[1]!).filter((key) =>
        isOnlyDrawn(subject, key),
      )
    : [];

export function isDrawnAtLoad(subject: Subject, key: string, initialiser: Range): boolean {
  const text = textOf(subject.script, initialiser);
  return DRAWS.test(text) && !hasFunction(text) && isOnlyDrawn(subject, key);
}
