// Code is printed by editing slices of the original source, so its comments and layout stay.
import type { Range } from "../closure/source/model.ts";
import type { Script } from "../closure/source/script.ts";

export interface Edit extends Range {
  text: string;
}

const WORD = /[\w$]/;

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

export interface Slice {
  script: Script;
  start: number;
}

/** With source maps on, each slice is printed as `MARK number : text MARK`, and the marks are resolved last. */
export class Slices {
  readonly marked: Slice[] = [];
  readonly mark: string | undefined;

  constructor(scripts: readonly Script[], marksOrigins: boolean) {
    const noncharacters = Array.from({ length: 32 }, (_, index) => String.fromCharCode(0xfd_d0 + index));
    this.mark = marksOrigins
      ? noncharacters.find((mark) => scripts.every(({ source }) => !source.includes(mark)))
      : undefined;
  }

  /** An edit that lies inside an earlier one is dropped. */
  edited(script: Script, { start, end }: Range, edits: Edit[]): string {
    let [text, next] = ["", start];
    for (const edit of edits.sort(
      (a, b) => a.start - b.start || Number(a.end > a.start) - Number(b.end > b.start) || b.end - a.end,
    )) {
      if (edit.start < next || edit.end > end) continue;
      // Minified code has no space in `extends(Base)`.
      const joinsWord = edit.start > next && WORD.test(script.source[edit.start - 1]!) && WORD.test(edit.text[0] ?? "");
      text += this.#slice(script, next, edit.start) + (joinsWord ? " " : "") + edit.text;
      next = edit.end;
    }
    return text + this.#slice(script, next, end);
  }

  #slice(script: Script, start: number, end: number): string {
    // The language reads every line ending as a newline, in templates too.
    const text = script.source.slice(start, end).replace(/\r\n?/g, "\n");
    return this.mark && text ? `${this.mark}${this.marked.push({ script, start }) - 1}:${text}${this.mark}` : text;
  }
}
