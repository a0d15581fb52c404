import { Refusal } from "../../errors.ts";
import { positionOf, scriptIdOf, scriptSourceOf } from "../../v8/natives.ts";
import type { Position } from "../../v8/probe.ts";
import type { ScriptInfo } from "../../v8/scripts.ts";
import { analyze } from "./analyze.ts";
import type { Analysis, Range, Site } from "./model.ts";

/** A script's text and its analysis. Each is parsed once, and kept for as long as the engine lists it. */
export interface Script extends ScriptInfo, Analysis {
  source: string;
  lineStarts?: number[];
}

const parsed = new WeakMap<ScriptInfo, Script>();

export function loadScript(info: ScriptInfo, fn: Function): Script {
  let script = parsed.get(info);
  if (!script) {
    const source = scriptSourceOf(fn);
    try {
      script = { ...info, source, ...analyze(source, info.isModule, !info.isModule && !info.file) };
    } catch (cause) {
      if (!(cause instanceof SyntaxError || cause instanceof RangeError)) throw cause;
      const hint = "Compile the file to standard JavaScript first.";
      throw new Refusal(`a function whose source cannot be parsed (${cause.message})`, "unsupported", hint, { cause });
    }
    parsed.set(info, script);
  }
  return script;
}

export function siteOf(script: Script, fn: Function): Site {
  const site = script.sites.get(positionOf(fn));
  if (!site) throw new Refusal("a function that the engine or a module loader made", "unsupported");
  return site;
}

export const textOf = ({ source }: Script, range: Range | undefined): string =>
  range ? source.slice(range.start, range.end) : "";

function lineStartsOf(script: Script): number[] {
  return (script.lineStarts ??= [
    0,
    ...Array.from(script.source.matchAll(/\r\n|[\n\r\u2028\u2029]/g), (end) => end.index + end[0].length),
  ]);
}

/** The zero-based line and column of an offset, as the engine counts them. */
export function positionAt(script: Script, offset: number): Position {
  const starts = lineStartsOf(script);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  return {
    lineNumber: low + script.startLine,
    columnNumber: offset - starts[low]! + (low === 0 ? script.startColumn : 0),
  };
}

/** Whether a function is a closure of `site`. */
export const isAt = (fn: Function, script: Script, site: Site): boolean =>
  scriptIdOf(fn) === script.id && script.sites.get(positionOf(fn)) === site;
