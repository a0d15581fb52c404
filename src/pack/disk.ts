// Questions about the files of this machine.
import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import path from "node:path";

/** Undefined where nothing is there, which covers any text that only looks like a path. */
export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Undefined for anything but a file. */
export const textOf = (file: string): string | undefined =>
  statOf(file)?.isFile() ? readFileSync(file, "utf8") : undefined;

/** The part of a path that puts it among installed packages. */
export const NODE_MODULES = `${path.sep}node_modules${path.sep}`;

/** A path as messages show it. */
export const shown = (file: string): string => path.relative(".", file);

/** Whether it is named as JavaScript. */
export const isScript = (file: string): boolean => /\.[cm]?js$/.test(file);

/** Whether it is below any node_modules folder. */
export const isInstalled = (file: string): boolean => file.includes(NODE_MODULES);

/** Whether the file is the folder, or anywhere below it. */
export const isWithin = (folder: string, file: string): boolean =>
  file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);

/** `.env`, `.git` and their like are never taken along with a folder that the code merely points at. */
export const isHidden = (file: string): boolean => /^\.(?!well-known$)/.test(path.basename(file));

/** Every file below a folder, by its path through any symlinks. `accepts` sees each file and folder on the way. */
export function filesBelow(folder: string, accepts: (file: string) => boolean, above: string[] = []): string[] {
  const real = realpathSync.native(folder);
  if (above.some((each) => isWithin(real, each))) return [];
  return readdirSync(folder)
    .sort()
    .map((name) => path.join(folder, name))
    .filter(accepts)
    .flatMap((file) => {
      const stats = statOf(file);
      return stats?.isDirectory() ? filesBelow(file, accepts, [...above, real]) : stats?.isFile() ? [file] : [];
    });
}
