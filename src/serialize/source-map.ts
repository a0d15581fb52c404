// Takes the origin marks out of printed code, and makes its source map from them.
import { createHash } from "node:crypto";
import { addSegment, GenMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { positionAt, type Script } from "../closure/source/script.ts";
import { ensure } from "../collections.ts";
import { SerializeError } from "../errors.ts";
import type { Settings } from "../options.ts";
import type { Mapper } from "./print-module.ts";
import type { Slice, Slices } from "./slices.ts";
import { type Origin, type OriginFinder, originFinder } from "./source-origins.ts";
import { dataUrl, realLocation } from "./source-paths.ts";

const LINE_END = /[\n\u2028\u2029]/;
// Every place that a stack frame can point at starts a word or is a punctuator.
const TOKEN = /[\p{ID_Continue}$]+|\S/gu;

// Node finds the map of evaluated code only under an absolute URL, and that code cannot know where the module stands.
const EVALUATED_ROOT = "source:";

export function createMapper({ resolveFrom }: Settings): Mapper {
  const base = realLocation(resolveFrom);
  const finders = new Map<Script, OriginFinder>();
  const finderOf = (script: Script): OriginFinder => ensure(finders, script, () => originFinder(script, base));
  let comments = "";
  return {
    evaluated(marked, slices) {
      const { text, map } = unmark(marked, slices, finderOf, EVALUATED_ROOT);
      const name = createHash("sha256").update(text).update(map).digest("hex").slice(0, 16);
      comments = `\n//# sourceURL=eval:${name}\n//# sourceMappingURL=${dataUrl(map)}`;
      return text + comments;
    },
    // Those comments now stand in a template, where tools that search the text would take them for the module's own.
    module: (marked, slices) =>
      unmark(comments ? marked.replace(comments, comments.replaceAll("#", "\\x23")) : marked, slices, finderOf),
  };
}

function unmark(
  marked: string,
  slices: Slices,
  finderOf: (script: Script) => OriginFinder,
  sourceRoot?: string,
): { text: string; map: string } {
  if (!slices.mark) {
    throw new SerializeError(
      "unsupported",
      "cannot map source that holds every character from U+FDD0 to U+FDEF",
      "Write one of them as an escape, or turn `sourceMap` off.",
    );
  }
  const writer = new MappedWriter(sourceRoot);
  let end: Origin | undefined;
  marked.split(slices.mark).forEach((part, index) => {
    if (index % 2 === 0) return writer.generated(part, end);
    const colon = part.indexOf(":");
    const slice = slices.marked[Number(part.slice(0, colon))]!;
    end = writer.original(part.slice(colon + 1), slice, finderOf(slice.script));
  });
  return writer.finish();
}

class MappedWriter {
  readonly #map: GenMapping;
  #text = "";
  #line = 0;
  #column = 0;

  constructor(sourceRoot: string | undefined) {
    this.#map = new GenMapping({ sourceRoot });
  }

  /** Text between two slices on one line is a rewrite of the source there. Any other has no origin. */
  generated(text: string, after: Origin | undefined): void {
    if (text) this.#mark(0, LINE_END.test(text) ? undefined : after);
    this.#write(text);
  }

  /** Gives the origin of the slice's end. */
  original(text: string, { script, start }: Slice, find: OriginFinder): Origin | undefined {
    let { lineNumber, columnNumber } = positionAt(script, start);
    // Editors and compilers don't count a byte order mark.
    if (lineNumber === script.startLine && script.source.startsWith("\ufeff")) columnNumber--;
    this.#write(text, (line, index) => {
      if (index > 0) [lineNumber, columnNumber] = [lineNumber + 1, 0];
      for (const token of line.matchAll(TOKEN)) this.#mark(token.index, find(lineNumber, columnNumber + token.index));
      columnNumber += line.length;
    });
    return find(lineNumber, columnNumber);
  }

  finish(): { text: string; map: string } {
    const { version, sourceRoot, sources, mappings } = toEncodedMap(this.#map);
    // Node misreads a segment with no origin when nothing follows it.
    return {
      text: this.#text,
      map: JSON.stringify({ version, sourceRoot, sources, names: [], mappings: `${mappings};` }),
    };
  }

  #write(text: string, visit?: (line: string, index: number) => void): void {
    text.split(LINE_END).forEach((line, index) => {
      if (index > 0) [this.#line, this.#column] = [this.#line + 1, 0];
      visit?.(line, index);
      this.#column += line.length;
    });
    this.#text += text;
  }

  #mark(ahead: number, origin: Origin | undefined): void {
    if (origin) addSegment(this.#map, this.#line, this.#column + ahead, ...origin);
    else addSegment(this.#map, this.#line, this.#column + ahead);
  }
}
