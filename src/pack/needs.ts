// Works out which files the serialized code itself reads or loads. What those files need in turn is traced later.
import path from "node:path";
import { packageOf, withLoadedModules } from "../core.ts";
import { matcherOf, UNKNOWN } from "../patterns.ts";
import type { LocatedFile, SerializeResult } from "../result.ts";
import { filesBelow, isHidden, isWithin, statOf } from "./disk.ts";
import { type Load, spellOut, travelsAsValue } from "./loads.ts";
import { type Mentions, mentionsInFunction, mentionsInModule, type PathMention } from "./mentions.ts";
import type { Task } from "./task.ts";

/** What the serialized code reaches on disk when it runs. */
export interface Needs {
  files: Set<string>;
  /** Folders that a path starts from, which must exist. */
  folders: Set<string>;
  loads: Load[];
}

const TEMPLATE = /\.(?:html?|css|md|sql|svg|graphql|hbs|ejs)$/;
const UNKNOWN_RUN = new RegExp(`${UNKNOWN}(?:[\\\\/]?${UNKNOWN})*`);

const knownFolderOf = (file: string): string => path.dirname(file.slice(0, file.indexOf(UNKNOWN) + 1));

/** The files whose variables were copied into the module. */
export const capturedFiles = ({ captures }: SerializeResult): Set<string> =>
  new Set(
    [...new Set(captures.flatMap(({ place }) => place?.replace(/:\d+$/, "") ?? []))].map((file) => path.resolve(file)),
  );

/** Follows the paths and loads of the functions in `located`. */
export function findNeeds(
  serialized: SerializeResult,
  located: LocatedFile[],
  { project, settings, out }: Task,
): Needs {
  const needs: Needs = { files: new Set(), folders: new Set(), loads: [] };
  if (located.length === 0) return needs;
  const sources = capturedFiles(serialized);
  for (const { file, usedBy } of located) if (usedBy.length > 0) sources.add(file);
  if (process.argv[1]) sources.add(process.argv[1]);
  const landmarks = [...sources, ...project.territory];
  // A folder of data ships whole. One that holds the program would bring its whole source along, secrets and all.
  const holdsSource = (folder: string): boolean =>
    path.basename(folder) === "node_modules" || landmarks.some((each) => isWithin(folder, each));
  const calls: Load[] = [];
  const sourceFolders = new Set<string>();
  const inModule = mentionsInModule(serialized.text, settings.format);

  function add(file: string): void {
    const stats = isWithin(out, file) ? undefined : statOf(file);
    if (stats?.isFile()) needs.files.add(file);
    if (!stats?.isDirectory() || needs.folders.has(file)) return;
    needs.folders.add(file);
    if (holdsSource(file)) sourceFolders.add(file);
    else for (const each of filesBelow(file, isData)) needs.files.add(each);
  }

  const isData = (file: string): boolean => file !== out && !isHidden(file) && path.basename(file) !== "node_modules";

  /** The files that a path with unknown parts may name. */
  function expand(file: string, isBesideSource: boolean): string[] {
    const start = knownFolderOf(file);
    if (!statOf(start)?.isDirectory()) return [];
    const matcher = matcherOf(file);
    const matches = (each: string): boolean => matcher.test(each);
    if (!holdsSource(start) || (isBesideSource && packageOf(start))) return filesBelow(start, isData).filter(matches);
    // Among source files, only a name that the program spells out is safe to take, or a kind that holds no secret.
    const named = [...new Set(inModule.strings)]
      .map((name) => path.normalize(file.replace(UNKNOWN_RUN, () => name)))
      .filter((each) => isWithin(start, each) && !sources.has(each) && statOf(each)?.isFile());
    const isTemplate = isBesideSource && TEMPLATE.test(file);
    return isTemplate ? [...named, ...filesBelow(start, (each) => isData(each) && matches(each))] : named;
  }

  function follow(folder: string, { tail, isBesideSource }: PathMention): void {
    const file = path.join(folder, tail);
    for (const each of file.includes(UNKNOWN) ? expand(file, isBesideSource) : [file]) add(each);
  }

  function followFunction(file: string, { paths, loads, opensItself }: Mentions): void {
    const from = path.dirname(file);
    for (const mention of paths) follow(from, mention);
    for (const load of loads) calls.push({ ...load, from });
    if (opensItself) add(file);
  }

  for (const { file, usedBy } of located) {
    add(sources.has(file) ? path.dirname(file) : file);
    for (const text of usedBy) followFunction(file, mentionsInFunction(text));
  }
  // A source folder can travel in a variable, to code that does not say where it came from.
  const indirect = inModule.paths.filter(({ isBesideSource }) => !isBesideSource);
  for (const folder of sourceFolders) for (const mention of indirect) follow(folder, mention);
  if (calls.length === 0) return needs;
  const late = withLoadedModules((loaded) => calls.filter((call) => !travelsAsValue(call, loaded)));
  return {
    ...needs,
    loads: late.flatMap((call) => spellOut(call, inModule.strings, project, (file) => expand(file, true))),
  };
}
