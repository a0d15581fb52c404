// Takes the origin marks out of printed code, and makes its source map from them.
import { createHash } from "node:crypto";
import { isAbsolute } from "node:path";
import { addSegment, GenMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { positionAt } from "../closure/source/script.ts";
import { ensure } from "../collections.ts";
import { SerializeError } from "../errors.ts";
import type { Settings } from "../options.ts";
import type { Mapper } from "./print-module.ts";
import type { Slice, Slices } from "./slices.ts";
import { closed, type Origin, originOf } from "../closure/source/origins.ts";
import { dataUrl, relativeUrl } from "./source-paths.ts";
import { realPathOf } from "../real-path.ts";

const LINE_END = /[\n\u2028\u2029]/;
// Every place that a stack frame can point at starts a word or is a punctuator.
const TOKEN = /[\p{ID_Continue}$]+|\S/gu;

// Node finds the map of evaluated code only under an absolute URL, and that code cannot know where the module stands.
const EVALUATED_ROOT = "source:";

export function createMapper({ resolveFrom }: Settings): Mapper {
  const base = realPathOf(resolveFrom);
  let comments = "";
  return {
    evaluated(marked, slices) {
      const { text, map } = unmark(marked, slices, new MappedWriter(base, EVALUATED_ROOT));
      const name = createHash("sha256").update(text).update(map).digest("hex").slice(0, 16);
      comments = `\n//# sourceURL=eval:${name}\n//# sourceMappingURL=${dataUrl(map)}`;
      return text + comments;
    },
    module(marked, slices) {
      // Those comments now stand in a template, where tools that search the text would take them for the module's own.
      const hidden = comments ? marked.replace(comments, comments.replaceAll("#", "\\x23")) : marked;
      return unmark(hidden, slices, new MappedWriter(base));
    },
  };
}

function unmark(marked: string, slices: Slices, writer: MappedWriter): { text: string; map: string } {
  if (!slices.mark) {
    throw new SerializeError(
      "unsupported",
      "cannot map source that holds every character from U+FDD0 to U+FDEF",
      "Write one of them as an escape, or turn source maps off.",
    );
  }
  let end: Origin | undefined;
  marked.split(slices.mark).forEach((part, index) => {
    if (index % 2 === 0) return writer.generated(part, end);
    const colon = part.indexOf(":");
    end = writer.original(part.slice(colon + 1), slices.marked[Number(part.slice(0, colon))]!);
  });
  return writer.finish();
}

class MappedWriter {
  readonly #base: string;
  readonly #map: GenMapping;
  readonly #sources = new Map<string, string>();
  #text = "";
  #line = 0;
  #column = 0;

  /** `base` is the real folder that sources are named from. */
  constructor(base: string, sourceRoot?: string) {
    this.#base = base;
    this.#map = new GenMapping({ sourceRoot });
  }

  /** Text between two slices on one line is a rewrite of the source there. Any other has no origin. */
  generated(text: string, after: Origin | undefined): void {
    if (text) this.#mark(0, LINE_END.test(text) ? undefined : after);
    this.#write(text);
  }

  /** Gives the origin of the slice's end. */
  original(text: string, { script, start }: Slice): Origin | undefined {
    let { lineNumber, columnNumber } = positionAt(script, start);
    // Editors and compilers don't count a byte order mark.
    if (lineNumber === script.startLine && script.source.startsWith("\ufeff")) columnNumber--;
    this.#write(text, (line, index) => {
      if (index > 0) [lineNumber, columnNumber] = [lineNumber + 1, 0];
      for (const token of line.matchAll(TOKEN))
        this.#mark(token.index, originOf(script, lineNumber, columnNumber + token.index));
      columnNumber += line.length;
    });
    return originOf(script, lineNumber, columnNumber);
  }

  finish(): { text: string; map: string } {
    const { version, sourceRoot, sources, mappings } = toEncodedMap(this.#map);
    return {
      text: this.#text,
      map: JSON.stringify({ version, sourceRoot, sources, names: [], mappings: closed(mappings) }),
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
    if (!origin) return addSegment(this.#map, this.#line, this.#column + ahead);
    const [location, line, column] = origin;
    const source = ensure(this.#sources, location, () =>
      isAbsolute(location) ? relativeUrl(this.#base, location) : location,
    );
    addSegment(this.#map, this.#line, this.#column + ahead, source, line, column);
  }
}
