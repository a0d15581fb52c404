// All that src/pack, src/pulumi and src/cli take from src/v8, src/closure and src/serialize. They import nothing else
// from those folders, so the core is free to change behind these names.
import { LoadedModules } from "./closure/packages/loaded.ts";
import { analyze } from "./closure/source/analyze.ts";
import { privateKeysOf } from "./v8/natives.ts";
import { Session } from "./v8/session.ts";

export {
  findPackage,
  isBare,
  manifestOf,
  type Package,
  packageNameIn,
  packageOf,
  projectOf,
  resolveFile,
} from "./closure/packages/installed.ts";
export { pathInside } from "./closure/packages/target.ts";
export { isObject, sourceTextOf } from "./closure/reflect.ts";
export { secretFinder, Secrets } from "./closure/secrets.ts";
export { serialize } from "./serialize/serialize.ts";
export { dataUrl, moveMap } from "./serialize/source-paths.ts";

/** What this process has loaded. */
export type Loaded = Pick<LoadedModules, "isLoaded" | "isModule" | "isRequired">;

/** Lends a view of the loaded modules, which is good until `use` returns. */
export function withLoadedModules<T>(use: (loaded: Loaded) => T): T {
  const session = new Session();
  try {
    return use(new LoadedModules(session));
  } finally {
    session.close();
  }
}

/** Whether an ES module exports a variable that one of its functions assigns. */
export const hasLiveExport = (source: string): boolean =>
  [...analyze(source, true, false).top.bindings.values()].some((each) => each.exported && each.assignedByClosure);

/** Gives `copy` the private fields and methods of `original`, so that the methods of its class accept it. */
export function copyPrivateState(original: object, copy: object): void {
  for (const key of privateKeysOf(original)) {
    Reflect.defineProperty(copy, key, { value: (original as Record<symbol, unknown>)[key], writable: true });
  }
}
