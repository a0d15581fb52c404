// The modules that this process has loaded, and their exports. Nothing here makes a module run.
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { loadedScripts } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { chainOf, isObject, ownValue, sourceTextOf } from "../reflect.ts";
import { type Loader, requireFrom } from "./installed.ts";

const namespaces = new Map<string, object | null>();

export const isCommonjsModule = (value: object): boolean => Reflect.getPrototypeOf(value) === Module.prototype;

// The getters that compilers write for re-exports: `() => name`, `function () { return a.b; }` and `m[k]`.
const PLAIN_GETTER =
  /^(?:function\s*\w*|get\s*[\w$]*)?\s*\(\)\s*(?:=>)?\s*(?:\{\s*return\s+)?[\w$]+(?:\.[\w$]+|\[[\w$]+\])?;?\s*\}?$/;
export const isReExport = (getter: Function): boolean =>
  PLAIN_GETTER.test(sourceTextOf(getter)) && !/\bthis\b/.test(sourceTextOf(getter));

export class LoadedModules {
  /** Imports of modules that have already run, which still take a turn of the event loop. */
  readonly awaited: Promise<void>[] = [];
  readonly #session: Session;
  readonly #cache = requireFrom(process.cwd()).cache;
  #byExports?: Map<unknown, string>;
  #moduleUrls?: Map<string | undefined, string>;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The CommonJS file in a package whose exports are this value. */
  fileExporting(value: unknown): string | undefined {
    if (!this.#byExports) {
      this.#byExports = new Map();
      for (const file of Object.keys(this.#cache)) {
        if (file.includes("node_modules") && !file.endsWith(".json"))
          this.#byExports.set(this.requiredExports(file), file);
      }
    }
    return this.#byExports.get(value);
  }

  get files(): string[] {
    const compiled = [...loadedScripts(this.#session).values()].flatMap(({ file }) => file ?? []);
    return [...new Set([...compiled, ...Object.keys(this.#cache)])];
  }

  isRequired = (file: string): boolean => this.#cache[file]?.loaded === true;
  requiredExports = (file: string): unknown => ownValue(this.#cache[file], "exports");

  /** Whether the file has been compiled as an ES module. */
  isModule(file: string): boolean {
    if (namespaces.has(file) && !this.isRequired(file)) return true;
    if (this.isRequired(file) && [...chainOf(Object(this.requiredExports(file)) as object)].length > 1) return false;
    return this.#urlOf(file) !== undefined;
  }

  isLoaded = (file: string): boolean => this.isRequired(file) || this.isModule(file);

  isLoadedFor = (file: string, loader: Loader): boolean =>
    loader === "require" ? this.isRequired(file) : this.isLoaded(file);

  /** What a loaded file exports. For an ES module that is undefined until `awaited` has settled. */
  exportsOf = (file: string): unknown => (this.isRequired(file) ? this.requiredExports(file) : this.namespaceOf(file));

  /** Undefined until `awaited` has settled. Null where the module failed. */
  namespaceOf(file: string): object | null | undefined {
    if (!namespaces.has(file)) {
      const settle = (namespace: unknown): void => void namespaces.set(file, isObject(namespace) ? namespace : null);
      const url = this.#urlOf(file) ?? pathToFileURL(file).href;
      const loading = file.endsWith(".json") ? import(url, { with: { type: "json" } }) : import(url);
      this.awaited.push(loading.then(settle, () => settle(null)));
    }
    return namespaces.get(file);
  }

  #urlOf(file: string): string | undefined {
    this.#moduleUrls ??= new Map(
      [...loadedScripts(this.#session).values()]
        .filter(({ isModule }) => isModule)
        .map((script) => [script.file, script.url]),
    );
    return this.#moduleUrls.get(file);
  }
}
