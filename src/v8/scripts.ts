import type { Debugger } from "node:inspector";
import { createRequire } from "node:module";
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { scriptIdOf } from "./natives.ts";
import type { Session } from "./session.ts";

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
// A script's event stays as JSON until it is asked for.
let listed = new Map<number, ScriptInfo | string>();
const listedUpTo = new WeakMap<readonly string[], number>();
const SCRIPT_ID = '"scriptId":"';

const { cache } = createRequire(process.execPath);

// `Function.prototype` has a script that the debugger never lists.
const EMPTY_SCRIPT_ID = scriptIdOf(Function.prototype);

const fileAt = (url: string): string | undefined =>
  url.startsWith("file:") ? fileURLToPath(url) : isAbsolute(url) ? url : undefined;

/** Node's URL for a CommonJS file drops the tabs and line breaks in its path, and turns backslashes into slashes. */
function requiredAs(file: string | undefined): string | undefined {
  if (file === undefined || file in cache) return file;
  return Object.keys(cache).find((each) => each.replace(/[\t\n\r]/g, "").replaceAll("\\", "/") === file) ?? file;
}

function describe(id: number, event: string): ScriptInfo {
  const { params } = JSON.parse(event) as { params: Debugger.ScriptParsedEventDataType & { embedderName: string } };
  const { embedderName, isModule = false, sourceMapURL, startLine, startColumn } = params;
  // A `sourceURL` comment replaces the URL. It can name code that has no file, and must not hide one that has.
  const url = fileAt(embedderName) ? embedderName : params.url;
  const file = isModule ? fileAt(url) : requiredAs(fileAt(url));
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

function list(session: Session): void {
  const events = session.enableDebugger();
  const [known, start] = [listed, listedUpTo.get(events) ?? 0];
  if (start === 0) listed = new Map();
  for (const event of events.slice(start)) {
    const id = Number.parseInt(event.slice(event.indexOf(SCRIPT_ID) + SCRIPT_ID.length), 10);
    listed.set(id, known.get(id) ?? event);
  }
  listedUpTo.set(events, events.length);
}

function listedScript(id: number): ScriptInfo | undefined {
  const entry = listed.get(id);
  if (typeof entry !== "string") return entry;
  const script = describe(id, entry);
  listed.set(id, script);
  return script;
}

/** Every script that is loaded now. */
export function loadedScripts(session: Session): Map<number, ScriptInfo> {
  list(session);
  return new Map([...listed.keys()].map((id) => [id, listedScript(id)!]));
}

/** The script that defines a function, or undefined for a bound or native one. */
export function scriptOf(session: Session, fn: Function): ScriptInfo | undefined {
  const id = scriptIdOf(fn);
  if (id < 0 || id === EMPTY_SCRIPT_ID) return undefined;
  if (!listed.has(id)) list(session);
  const script = listedScript(id);
  // WebAssembly has a script and no source.
  return script?.url.startsWith("wasm://") ? undefined : script;
}
