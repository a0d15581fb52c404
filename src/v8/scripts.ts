import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { scriptIdOf } from "./natives.ts";
import type { ScriptParsed, Session } from "./session.ts";

/** What the debugger knows of a compiled text. */
export interface ScriptInfo {
  id: number;
  /** Empty for `eval` and `new Function`. */
  url: string;
  /** The path of the file that it was loaded from. */
  file?: string;
  isModule: boolean;
  isNodeInternal: boolean;
  sourceMapUrl?: string;
  startLine: number;
  startColumn: number;
}

// Script ids are never reused, so what was listed once stays true. Each listing drops the collected scripts.
let listed = new Map<number, ScriptInfo>();
const listedUpTo = new WeakMap<readonly ScriptParsed[], number>();

// `Function.prototype` has a script that the debugger never lists.
const EMPTY_SCRIPT_ID = scriptIdOf(Function.prototype);

function describe(id: number, script: ScriptParsed): ScriptInfo {
  const { url, isModule = false, sourceMapURL, startLine, startColumn } = script;
  const file = url.startsWith("file:") ? fileURLToPath(url) : isAbsolute(url) ? url : undefined;
  return {
    id,
    url,
    file,
    isModule,
    isNodeInternal: url.startsWith("node:"),
    sourceMapUrl: sourceMapURL || undefined,
    startLine,
    startColumn,
  };
}

/** Every script that is loaded now. */
export function loadedScripts(session: Session): Map<number, ScriptInfo> {
  const scripts = session.enableDebugger();
  const [known, start] = [listed, listedUpTo.get(scripts) ?? 0];
  if (start === 0) listed = new Map();
  for (const script of scripts.slice(start)) {
    const id = Number(script.scriptId);
    listed.set(id, known.get(id) ?? describe(id, script));
  }
  listedUpTo.set(scripts, scripts.length);
  return listed;
}

/** The script that defines a function, or undefined for a bound or native one. */
export function scriptOf(session: Session, fn: Function): ScriptInfo | undefined {
  const id = scriptIdOf(fn);
  const script = id < 0 || id === EMPTY_SCRIPT_ID ? undefined : (listed.get(id) ?? loadedScripts(session).get(id));
  // WebAssembly has a script and no source.
  return script?.url.startsWith("wasm://") ? undefined : script;
}
