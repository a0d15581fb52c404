// Finds the code that draws randomness or reads the clock, itself or through the variables of its script.
import { ensure } from "../../collections.ts";
import type { Binding, Range } from "../source/model.ts";
import { type Script, textOf } from "../source/script.ts";
import { bindingOf, isCalled, originOf, referencesIn } from "./flow.ts";

export const DRAW = String.raw`getRandomValues|randomFill(?:Sync)?|randomBytes|randomUUID|randomInt|Math\.random`;
export const DRAWS = new RegExp(String.raw`\b(?:${DRAW})\)?\(|\bprocess\.pid\b`);
export const READS_CLOCK = /\b(?:Date|performance)\.now\b|\bnew Date\b(?!\([^)])|\bhrtime\b/;
export const USES_A_KEY = /Hmac|Cipher|Decipher|pbkdf2|scrypt|hkdf/;
const MENTIONS_DRAW = new RegExp(String.raw`\b(?:${DRAW}|process\.pid)\b`);
/** How many variables may lie on the way. In a large program, nearly everything leads to a draw in the end. */
const FARTHEST = 5;

class Search {
  readonly #pattern: RegExp;
  /** By the number of steps that are left. */
  readonly #answers = new WeakMap<Binding, boolean[]>();

  constructor(pattern: RegExp) {
    this.#pattern = pattern;
  }

  /** In a function's text only calls count: to mention a value that was drawn is not to draw. */
  finds(script: Script, range: Range | undefined, steps = FARTHEST): boolean {
    if (!range) return false;
    if (this.#pattern.test(textOf(script, range))) return true;
    const isFunction = "parameters" in range;
    return referencesIn(script, range).some((reference) => {
      const binding = steps > 0 && (!isFunction || isCalled(script, reference)) && bindingOf(reference);
      if (!binding) return false;
      const answers = ensure(this.#answers, binding, () => []);
      return (answers[steps] ??= this.finds(script, binding.definition ?? originOf(binding), steps - 1));
    });
  }
}

const [randomness, clock] = [new Search(MENTIONS_DRAW), new Search(READS_CLOCK)];
const mentionsDraw = new WeakMap<Script, boolean>();

export const canDraw = (script: Script): boolean =>
  ensure(mentionsDraw, script, () => MENTIONS_DRAW.test(script.source));
export const draws = (script: Script, range: Range | undefined): boolean => randomness.finds(script, range);
export const readsClock = (script: Script, range: Range | undefined): boolean => clock.finds(script, range);
