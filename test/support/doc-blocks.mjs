// The code blocks of the manual, so that tests can run them as they are written.
import { readFileSync } from "node:fs";
import path from "node:path";
import { project } from "./round-trip.mjs";

const PART = /^#+ (?<title>.*)$|^```(?<language>\w*)\n(?<code>[^]*?)^```$(?:\n\n```text\n(?<printed>[^]*?)\n```$)?/gm;

/** Each block has its `heading`, `language` and `code`, and `printed` where a `text` block follows it. */
export function blocksOf(page) {
  let heading;
  return [...readFileSync(path.join(project, page), "utf8").matchAll(PART)].flatMap(
    ({ groups: { title, ...block } }) => {
      heading = title ?? heading;
      return title ? [] : [{ heading, ...block }];
    },
  );
}

/** The code of the first block under a heading. */
export const codeUnder = (page, heading) => blocksOf(page).find((block) => block.heading === heading).code;
