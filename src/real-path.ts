import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** The absolute path with no symlink in it, as Node names a loaded module. Its end need not exist. */
export function realPathOf(place: string): string {
  const absolute = path.resolve(place);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  const parent = path.dirname(absolute);
  return parent === absolute ? absolute : path.join(realPathOf(parent), path.basename(absolute));
}
