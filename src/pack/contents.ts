// The bytes that stand in the output for each file.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { manifestOf, projectOf } from "../core.ts";
import { type Content, textContent } from "./archive.ts";
import { isInstalled, isScript } from "./disk.ts";
import { forwardingModule } from "./forward.ts";
import type { Slot } from "./layout.ts";
import { isFromLoad, type Trace } from "./trace.ts";

const isTypedAsModule = (file: string): boolean =>
  (manifestOf(projectOf(path.dirname(file)) ?? path.dirname(file)) as { type?: string }).type === "module";

/** `pointedAt` has the files that the serialized code has a path to, and `included` those asked for by name. */
export function contentReader(
  { edges, esm }: Trace,
  pointedAt: readonly string[],
  included: readonly string[],
): (slot: Slot) => Content {
  const loaded = new Set(edges.map(({ to }) => to));
  const late = new Set(edges.filter(isFromLoad).map(({ to }) => to));
  const asData = new Set([...pointedAt.filter((file) => !late.has(file)), ...included]);
  return ({ file, place, home }) => {
    let data = readFileSync(file);
    if (home !== undefined && loaded.has(file) && isScript(file)) {
      const isEsm = file.endsWith(".mjs") || (file.endsWith(".js") && (esm.has(file) || isTypedAsModule(file)));
      return textContent(forwardingModule(place, home, isEsm ? data.toString() : undefined));
    }
    // Line ends mean nothing in code or JSON, and differ between checkouts. In any other file they are data.
    const isCode = loaded.has(file) ? isScript(file) || file.endsWith(".json") : path.basename(file) === "package.json";
    if (isCode && !isInstalled(file) && !asData.has(file))
      data = Buffer.from(data.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    return { data, isExecutable: (statSync(file).mode & 0o100) !== 0 };
  };
}
