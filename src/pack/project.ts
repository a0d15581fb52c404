// Which files of this machine are the program's own.
import { existsSync, readdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { findPackage, manifestOf, packageOf, projectOf } from "../core.ts";
import { isWithin, statOf } from "./disk.ts";
import { realPathOf } from "../real-path.ts";

/** The program that is being packed. */
export interface Project {
  /** The real folder that the output's imports resolve from. */
  resolveFrom: string;
  /** The folder of the nearest package.json, which becomes the top of the output. */
  root: string;
  /** The folders that hold the program: the root, its workspace or repository, linked packages, the main script's. */
  territory: string[];
}

function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

/** The names of a package's dependencies of every kind that it has at run time. */
export function dependenciesOf(directory: string): string[] {
  const { dependencies, optionalDependencies, peerDependencies } = manifestOf(directory);
  return Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
}

const isWorkspace = (folder: string): boolean =>
  "workspaces" in manifestOf(folder) ||
  ["pnpm-workspace.yaml", ".git"].some((name) => existsSync(path.join(folder, name)));

/** The project around a folder. */
export function findProject(from: string): Project {
  const resolveFrom = realPathOf(from);
  // A stray package.json or .git in one of these does not make all that they hold a part of the program.
  const shared = [path.parse(resolveFrom).root, realPathOf(tmpdir()), realPathOf(homedir())];
  const nearest = projectOf(resolveFrom);
  const root = nearest === undefined || shared.includes(nearest) ? resolveFrom : nearest;
  const workspace = ancestorsOf(root).find((folder) => !shared.includes(folder) && isWorkspace(folder));
  const linked = [...dependenciesOf(root), ...Object.keys(manifestOf(root).devDependencies ?? {})]
    .flatMap((name) => findPackage(name, root) ?? [])
    .filter((directory) => !packageOf(directory));
  const script = process.argv[1] && statOf(process.argv[1]) ? realPathOf(process.argv[1]) : undefined;
  const running = script && !packageOf(script) ? projectOf(path.dirname(script)) : undefined;
  const territory = [root, workspace ?? root, ...linked, running ?? root].filter((folder) => !shared.includes(folder));
  return { resolveFrom, root, territory: [...new Set(territory)] };
}

/** Whether a path, which may be any captured text that looks like one, names a place in the program. */
export function isOwn({ territory }: Project, file: string): boolean {
  // In a project at /app, "/app/login" is more likely a route than a file that is yet to be made.
  const isUnambiguous = (folder: string): boolean => ancestorsOf(folder).length > 2 || statOf(file) !== undefined;
  return territory.some((folder) => isWithin(folder, file) && isUnambiguous(folder));
}

/** Replaces each `@scope/*` with the names that are installed in that scope. */
export function expandScopes({ resolveFrom }: Project, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    if (!name.endsWith("/*")) return [name];
    const scope = name.slice(0, -2);
    return ancestorsOf(resolveFrom)
      .map((folder) => path.join(folder, "node_modules", scope))
      .filter((folder) => statOf(folder)?.isDirectory())
      .flatMap((folder) => readdirSync(folder).map((each) => `${scope}/${each}`));
  });
}

/** Whether a list of names and `@scope/*` patterns covers a package. */
export const isListed = (names: readonly string[], name: string): boolean =>
  names.includes(name) || names.includes(`${name.split("/")[0]}/*`);
