// Where the output's code expects to find the files whose place it depends on.
import path from "node:path";
import { ensure } from "../collections.ts";
import { findPackage, manifestOf, type Package, packageOf, pathInside } from "../core.ts";
import { isWithin } from "./disk.ts";
import { realPathOf } from "../real-path.ts";
import { isListed, isOwn, type Project } from "./project.ts";

/** The program's own files keep their paths: those below `base` stand below `prefix` in the output. */
export interface Mirror {
  base: string;
  prefix: string;
}

/** A mirror that has room for files outside the project's root, and for ones named like the output's own. */
export function widerMirror(root: string, files: readonly string[]): Mirror {
  let base = root;
  const holdsAll = (): boolean => files.every((file) => isWithin(base, file));
  while (!holdsAll() && base !== path.dirname(base)) base = path.dirname(base);
  return { base, prefix: "source" };
}

/** Maps files of this machine to places in the output, and keeps to what it has answered. */
export class Placement {
  /** The places of the packages that the output reaches by path, by their real folders. */
  readonly pinned = new Map<string, string>();
  readonly #project: Project;
  readonly #mirror: Mirror;
  readonly #exclude: readonly string[];

  constructor(project: Project, mirror: Mirror, exclude: readonly string[]) {
    this.#project = project;
    this.#mirror = mirror;
    this.#exclude = exclude;
  }

  /** The `locate` option of `serialize`. */
  readonly locate = (text: string): string | undefined => {
    const file = this.shippedFile(text);
    return file === undefined ? undefined : this.placeOf(file);
  };

  /** Like `recognise`, without the files of packages that the platform supplies. */
  shippedFile(text: string): string | undefined {
    const file = this.recognise(text);
    return isListed(this.#exclude, packageOf(file)?.name ?? "") ? undefined : file;
  }

  /** The place of a file that the output reaches by path. */
  placeOf(file: string): string {
    const installed = packageOf(file);
    if (!installed) return this.mirrored(file);
    const home = ensure(this.pinned, installed.directory, () => this.#freePlaceFor(installed));
    return path.posix.join(home, pathInside(installed.directory, file));
  }

  /** The file of the program or of a package that a captured path names, if it names one. */
  recognise(text: string): string | undefined {
    const file = path.resolve(text);
    if (isOwn(this.#project, file) && !packageOf(file)) return file;
    const real = realPathOf(file);
    const installed = packageOf(real);
    return (installed ? manifestOf(installed.directory).name !== undefined : isOwn(this.#project, real))
      ? real
      : undefined;
  }

  /** The place of one of the program's own files. */
  mirrored(file: string): string {
    return path.posix.join(this.#mirror.prefix, pathInside(this.#mirror.base, file));
  }

  #freePlaceFor({ name, directory }: Package): string {
    const taken = new Set(this.pinned.values());
    const isTheOneImported = (findPackage(name, this.#project.resolveFrom) ?? directory) === directory;
    let place = `node_modules/${name}`;
    if (isTheOneImported && !taken.has(place)) return place;
    let count = 0;
    do place = `node_modules/.versions/${++count}/node_modules/${name}`;
    while (taken.has(place));
    return place;
  }
}
