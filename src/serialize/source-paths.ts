// How a source map names files.
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** The path with its links resolved, as Node names a loaded module. It need not exist yet. */
export function realLocation(place: string): string {
  const absolute = path.resolve(place);
  if (existsSync(absolute)) return realpathSync(absolute);
  const parent = path.dirname(absolute);
  return parent === absolute ? absolute : path.join(realLocation(parent), path.basename(absolute));
}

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
  const [oldBase, newBase] = [realLocation(from), realLocation(to)];
  const moved = (source: string): string => relativeUrl(newBase, path.resolve(oldBase, decodeURIComponent(source)));
  return JSON.stringify({
    ...parsed,
    sources: parsed.sources.map((source) => (URL.canParse(source) ? source : moved(source))),
  });
}

/** A map in the form that a `sourceMappingURL` comment can hold. */
export const dataUrl = (map: string): string => `data:application/json;base64,${Buffer.from(map).toString("base64")}`;
