// Loads a module of the user's and picks an export from it.
import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { waitFor } from "../wait.ts";
import { CommandError } from "./failure.ts";

const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/;

/** An export. The value is wrapped, since a promise would otherwise be awaited. */
export interface Export {
  name: string;
  value: unknown;
}

/** Loads `file`, and gives the first of `names` that it exports. */
export async function loadExport(file: string, names: string[], timeout: number): Promise<Export> {
  if (!existsSync(file)) throw new CommandError("entry", `cannot find ${file}`);
  if (statSync(file).isDirectory()) throw new CommandError("entry", `${file} is a folder; name the file in it`);
  const real = realpathSync(file);
  if (TYPESCRIPT.test(real)) await import("tsx" as string);
  const loading = import(pathToFileURL(real).href).then(
    (namespace: object) => exportsOf(namespace, real),
    (cause: unknown) => {
      throw new CommandError("entry", `${file} failed to load`, { cause });
    },
  );
  const exports = await unlessStuck(loading, file, timeout);
  const name = names.find((each) => exports.has(each));
  if (name !== undefined) return { name, value: exports.get(name)!() };
  const listed = exports.size > 0 ? `its exports are ${[...exports.keys()].join(", ")}` : "it exports nothing";
  throw new CommandError("export", `${file} has no export named ${names.join(" or ")}; ${listed}`);
}

/** Each export's reader. For CommonJS, `import` sees only the names that it can find in the text. */
function exportsOf(namespace: object, file: string): Map<string, () => unknown> {
  const readersOf = (holder: object): [string, () => unknown][] =>
    Object.keys(holder).map((name) => [name, () => Reflect.get(holder, name)]);
  const commonJs = createRequire(file).cache[file];
  if (!commonJs || commonJs.exports === namespace) return new Map(readersOf(namespace));
  const exports: unknown = commonJs.exports;
  const holder = Object(exports) as { __esModule?: unknown };
  const named = holder === exports && !Array.isArray(holder) ? readersOf(holder) : [];
  // A script that exports nothing still has the empty object that Node gave it.
  const isUntouched = named.length === 0 && Object.getPrototypeOf(holder) === Object.prototype;
  return new Map(holder.__esModule || isUntouched ? named : [["default", () => exports], ...named]);
}

async function unlessStuck<T>(loading: Promise<T>, file: string, timeout: number): Promise<T> {
  const outcome = await waitFor(loading, undefined, performance.now() + timeout);
  if (outcome === "done") return loading;
  const problem =
    outcome === "never"
      ? "can never finish loading: it awaits a promise that nothing is left to settle"
      : `was still loading after ${timeout} ms; raise --load-timeout to wait longer`;
  throw new CommandError("entry", `${file} ${problem}`);
}
