// Where a position in a loaded script was written: in its own file, or in the file that it was compiled from.
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { AnyMap, type TraceMap, traceSegment } from "@jridgewell/trace-mapping";
import type { Script } from "../closure/source/script.ts";
import { relativeUrl } from "./source-paths.ts";

/** An entry of a map's `sources`, with a zero-based line and column. */
export type Origin = [source: string, line: number, column: number];
export type OriginFinder = (line: number, column: number) => Origin | undefined;

/** `base` is the real folder that sources are named from. */
export function originFinder({ file, sourceMapUrl }: Script, base: string): OriginFinder {
  const input = sourceMapUrl === undefined ? undefined : readInputMap(sourceMapUrl, pathToFileURL(file ?? `${base}/`));
  if (!input) {
    const source = file && relativeUrl(base, file);
    return (line, column) => (source ? [source, line, column] : undefined);
  }
  const sources = input.locations.map((location) =>
    path.isAbsolute(location) ? relativeUrl(base, location) : location,
  );
  return (line, column) => {
    const segment = traceSegment(input.map, line, column);
    const source = segment && segment.length !== 1 && sources[segment[1]];
    return source ? [source, segment[2], segment[3]] : undefined;
  };
}

/** Like Node, ignores a map that is missing, broken or remote: packages often point at one that they don't ship. */
function readInputMap(reference: string, scriptUrl: URL): { map: TraceMap; locations: string[] } | undefined {
  try {
    const url = new URL(reference, scriptUrl);
    const isInline = url.protocol === "data:";
    const map = new AnyMap(new TextDecoder().decode(isInline ? bytesOf(reference) : readFileSync(url)));
    const root = map.sourceRoot?.replace(/[^/]$/, "$&/") ?? "";
    return {
      map,
      locations: map.sources.map((source) => (source ? locationOf(root + source, isInline ? scriptUrl : url) : "")),
    };
  } catch {
    return undefined;
  }
}

function bytesOf(dataUrl: string): Buffer {
  const comma = dataUrl.indexOf(",");
  const data = decodeURIComponent(dataUrl.slice(comma + 1));
  return Buffer.from(data, dataUrl.slice(0, comma).endsWith(";base64") ? "base64" : "utf8");
}

/** An absolute path, or a URL that names no file, such as webpack's. */
function locationOf(source: string, mapUrl: URL): string {
  if (path.isAbsolute(source)) return source;
  const url = new URL(source.replace(/%(?![\da-f]{2})/gi, "%25"), mapUrl);
  return url.protocol === "file:" ? fileURLToPath(url) : source;
}
