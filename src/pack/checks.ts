// Refuses an output that would leak a secret, or behave differently from the program.
import path from "node:path";
import { pathInside, Secrets } from "../core.ts";
import { groupBy } from "../collections.ts";
import { SerializeError } from "../errors.ts";
import type { Content } from "./archive.ts";
import { isInstalled, shown } from "./disk.ts";
import type { Slot } from "./layout.ts";
import type { Edge } from "./resolver.ts";

/** The program's files are held to the same rule as its values. */
export function checkSecrets(files: readonly [Slot, Content][], allowSecrets: boolean): void {
  const secrets = new Secrets(allowSecrets);
  for (const [{ file }, { data }] of files) {
    const refusal = isInstalled(file) ? undefined : secrets.refusalFor(data);
    if (!refusal) continue;
    const hint = "Read it from process.env inside the function, or set `allowSecrets`.";
    throw new SerializeError("secret", `${refusal.message}, which is in ${shown(file)}`, hint);
  }
}

/** A module that ships as a file runs as it is, with no compiler. */
export function checkRunnable(edges: readonly Edge[]): void {
  const edge = edges.find(({ to }) => /\.(?:[cm]?tsx?|jsx)$/.test(to) && !isInstalled(to));
  if (!edge) return;
  const hint = "Import it at the top of the file, so that it travels as a value, or compile it first.";
  throw new SerializeError(
    "unresolved-module",
    `cannot pack ${shown(edge.to)}: the target loads only JavaScript`,
    hint,
  );
}

/** Each relative `require` or `import` must lead to its file from the loader's new place. */
export function checkRelativeLoads(edges: readonly Edge[], slots: readonly Slot[]): void {
  const byFile = groupBy(slots, ({ file }) => file);
  const places = new Set(slots.map(({ place }) => place));
  for (const { from, specifier, to } of edges) {
    if (!specifier.startsWith("../") || isInstalled(from) || isInstalled(to)) continue;
    const target = path.resolve(from, "..", specifier);
    const step = pathInside(path.dirname(from), to);
    // Through a symlink, the way to the real file is not the one that the code takes.
    if (!to.startsWith(target)) continue;
    if (byFile.get(from)?.some(({ place, home }) => !home && !places.has(path.posix.join(place, "..", step)))) {
      const problem = `cannot pack ${shown(from)}: it loads ${specifier}, which is outside its package`;
      throw new SerializeError("unresolved-module", problem, "Load that file by the name of its own package.");
    }
  }
}
