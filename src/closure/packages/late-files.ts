// A copied package can load one of its own files for the first time on the target, from the installed package. This
// finds the modules that such a file loads in turn and that have run here already, since it must get their copies.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { ensure } from "../../collections.ts";
import { succeeds } from "../reflect.ts";
import { type Loader, manifestOf, type Package, packageOf, resolveFile } from "./installed.ts";
import type { LoadedModules } from "./loaded.ts";

/** A module that has run here, and that a late file asks for. */
export interface Needed {
  file: string;
  by: string;
  /** The exports that it takes, where it takes only some. */
  names?: string[];
}

const SCRIPT = /\.[cm]?js$/;
const LOADS =
  /\b(?<call>require|import)\(\s*(?<quote>["'`])(?<start>[^"'`$]*)(?<end>\k<quote>\s*[,)])?|(?:\{(?<names>[^{}]*)\}\s*from|\bfrom|\bimport)\s*["'](?<whole>[^"']+)["']/g;

const requests = new Map<string, Needed[]>();

/** The files that a relative specifier can name, given how it starts. */
export function filesStartingWith(start: string, directory: string): string[] {
  const prefix = path.join(directory, start);
  const folder = path.dirname(`${prefix}_`);
  let names: string[] = [];
  if (/^\.\.?\//.test(start) && packageOf(folder))
    succeeds(() => (names = readdirSync(folder, { recursive: true }) as string[]));
  return names
    .filter((name) => /\.(?:[cm]?js|json)$/.test(name) && !name.includes("node_modules"))
    .map((name) => path.join(folder, name))
    .filter((file) => file.startsWith(prefix))
    .sort();
}

/** Every file that the text of `by` asks for. A comment can add one, which does no harm. */
function requestsOf(by: string): Needed[] {
  let text = "";
  if (SCRIPT.test(by)) succeeds(() => (text = readFileSync(by, "utf8")));
  return [...text.matchAll(LOADS)].flatMap(({ 0: all, index, groups }): Needed[] => {
    const { call, start, end, names, whole } = groups!;
    if (call && !end) return filesStartingWith(start!, path.dirname(by)).map((file) => ({ file, by }));
    const specifier = whole ?? start!;
    const file =
      !isBuiltin(specifier) && resolveFile(specifier, path.dirname(by), (call as Loader | undefined) ?? "import");
    const hasDefault = all.startsWith("{") && /,\s*$/.test(text.slice(Math.max(0, index - 10), index));
    return file
      ? [{ file, by, names: hasDefault ? undefined : (names?.match(/(?<=(?:^|,)\s*)[\w$]+/g) ?? undefined) }]
      : [];
  });
}

export function dependsOn(file: string, { name }: Package): boolean {
  const installed = packageOf(file);
  const { dependencies, peerDependencies } = installed ? manifestOf(installed.directory) : {};
  return name in { ...dependencies, ...peerDependencies };
}

/** Follows the files that have not run, within `owner` and the packages that depend on it. */
export function neededBy(files: readonly string[], owner: Package, loaded: LoadedModules): Needed[] {
  const late = new Set(files);
  const needed: Needed[] = [];
  for (const by of late) {
    if (packageOf(by) !== owner && !dependsOn(by, owner)) continue;
    for (const request of ensure(requests, by, () => requestsOf(by))) {
      if (loaded.isLoaded(request.file)) needed.push(request);
      else late.add(request.file);
    }
  }
  return needed;
}
