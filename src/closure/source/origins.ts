// Where a position in a loaded script was written: in its own file, or in the file that it was compiled from.
import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Script } from "./script.ts";

/** An absolute path, or a URL that names no file, such as webpack's; then a zero-based line and column. */
export type Origin = [location: string, line: number, column: number];
type Finder = (line: number, column: number) => Origin | undefined;

const finders = new WeakMap<Script, Finder>();

/** Undefined for evaluated code, and for what a compiler added. */
export function originOf(script: Script, line: number, column: number): Origin | undefined {
  if (!finders.has(script)) {
    const { file } = script;
    finders.set(script, throughInputMap(script) ?? ((...position) => (file ? [file, ...position] : undefined)));
  }
  return finders.get(script)!(line, column);
}

/** Like Node, ignores a map that is missing, broken or remote: packages often point at one that they don't ship. */
function throughInputMap({ file, sourceMapUrl }: Script): Finder | undefined {
  if (sourceMapUrl === undefined) return undefined;
  try {
    const scriptUrl = pathToFileURL(file ?? "./");
    const url = new URL(sourceMapUrl, scriptUrl);
    const isInline = url.protocol === "data:";
    const payload = JSON.parse(
      new TextDecoder().decode(isInline ? bytesOf(sourceMapUrl) : readFileSync(url)),
    ) as Payload;
    const map = new SourceMap(withLocations(payload, isInline ? scriptUrl : url) as SourceMapPayload);
    return (line, column) => {
      const { generatedLine, originalSource, originalLine, originalColumn } = map.findEntry(
        line,
        column,
      ) as SourceMapping;
      return generatedLine === line && originalSource ? [originalSource, originalLine, originalColumn] : undefined;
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

type Payload = { sections: { map: Payload }[] } | { sourceRoot?: string; sources: (string | null)[]; mappings: string };

function withLocations(payload: Payload, mapUrl: URL): Payload {
  if ("sections" in payload) {
    return { sections: payload.sections.map((section) => ({ ...section, map: withLocations(section.map, mapUrl) })) };
  }
  const root = payload.sourceRoot?.replace(/[^/]$/, "$&/") ?? "";
  const sources = payload.sources.map((source) => source && locationOf(root + source, mapUrl));
  return { sources, mappings: closed(payload.mappings) };
}

/** Node misreads a segment with no origin when nothing follows it. */
export const closed = (mappings: string): string => `${mappings};`;

function locationOf(source: string, mapUrl: URL): string {
  if (path.isAbsolute(source)) return source;
  const url = new URL(source.replace(/%(?![\da-f]{2})/gi, "%25"), mapUrl);
  return url.protocol === "file:" ? fileURLToPath(url) : source;
}
