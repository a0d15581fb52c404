// How a source map names files.
import path from "node:path";
import { realPathOf } from "../real-path.ts";

/** A POSIX path. Readers take it as a URL, so what has a meaning there is escaped. */
export const relativeUrl = (from: string, to: string): string =>
  path
    .relative(from, to)
    .split(path.sep)
    .join("/")
    .replace(/[%#?:\\\p{Control}]|^ | $/gu, encodeURIComponent);

/** Rewrites a map whose sources are named from the folder `from`, to stand in the folder `to`. */
export function moveMap(map: string, from: string, to: string): string {
  const parsed = JSON.parse(map) as { sources: string[] };
  const [oldBase, newBase] = [realPathOf(from), realPathOf(to)];
  const moved = (source: string): string => relativeUrl(newBase, path.resolve(oldBase, decodeURIComponent(source)));
  return JSON.stringify({
    ...parsed,
    sources: parsed.sources.map((source) => (URL.canParse(source) ? source : moved(source))),
  });
}

/** A map in the form that a `sourceMappingURL` comment can hold. */
export const dataUrl = (map: string): string => `data:application/json;base64,${Buffer.from(map).toString("base64")}`;
