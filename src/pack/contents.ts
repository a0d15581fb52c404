// The bytes that stand in the output for each file.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { manifestOf, projectOf } from "../core.ts";
import { type Content, textContent } from "./archive.ts";
import { isInstalled, isScript } from "./disk.ts";
import type { Draft } from "./draft.ts";
import { forwardingModule } from "./forward.ts";
import type { Slot } from "./layout.ts";
import { sharedStub } from "./shared.ts";
import { isFromLoad } from "./trace.ts";

const isTypedAsModule = (file: string): boolean =>
  (manifestOf(projectOf(path.dirname(file)) ?? path.dirname(file)) as { type?: string }).type === "module";

/** Makes the function that gives a slot's bytes. `included` has the files that were asked for by name. */
export function contentReader(
  { traced: { edges }, wanted, shared }: Draft,
  included: readonly string[],
): (slot: Slot) => Content {
  const loaded = new Set(edges.map(({ to }) => to));
  const late = new Set(edges.filter(isFromLoad).map(({ to }) => to));
  const asData = new Set([...wanted.files.filter((file) => !late.has(file)), ...included]);
  return ({ file, place, home }) => {
    const index = shared.findIndex((each) => each.file === file);
    if (index >= 0) return textContent(sharedStub(place, shared, index));
    let data = readFileSync(file);
    if (home !== undefined && loaded.has(file) && isScript(file)) {
      const isEsm = file.endsWith(".mjs") || (file.endsWith(".js") && isTypedAsModule(file));
      return textContent(forwardingModule(place, home, data.toString(), isEsm));
    }
    // Line ends mean nothing in code or JSON, and differ between checkouts. In any other file they are data.
    const isCode = loaded.has(file) ? isScript(file) || file.endsWith(".json") : path.basename(file) === "package.json";
    if (isCode && !isInstalled(file) && !asData.has(file))
      data = Buffer.from(data.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    return { data, isExecutable: (statSync(file).mode & 0o100) !== 0 };
  };
}
