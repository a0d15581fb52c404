// Stand-ins for `require` and `import()` inside reached code. A module that is loaded already travels as a value, so
// it keeps its state and identity. Any other is loaded on the target, from the place of the file that asks for it.
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { type CallShape, type Node, plainProperty, type Value } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import type { Closure } from "../scopes/cells.ts";
import type { Reference } from "../source/model.ts";
import { isBare, type Loader, packageOf, resolveFile } from "./installed.ts";
import type { LoadedModules } from "./loaded.ts";
import type { Packages } from "./packages.ts";
import type { Places } from "./places.ts";
import type { Target } from "./target.ts";

export interface LoaderContext {
  nodes: Nodes;
  target: Target;
  loaded: LoadedModules;
  packages: Packages;
  places: Places;
}

/** One file's `require` or `import()`. */
interface StandIn {
  loader: Loader;
  file: string | undefined;
  node: Node<CallShape>;
  /** The modules that were loaded already. */
  table: Node;
  /** For `import()`, the place of each other module, or null where the output resolves it alike. */
  elsewhere: Node;
}

/** The key under which a `require` finds the exports of its own module. No specifier is empty. */
const OWN_EXPORTS = "";
/** The rest of a call whose argument starts as a relative path. */
const RELATIVE_CALL = /(?:\.resolve)?\s*\(\s*["'`]\.\.?\//y;

const has = ({ properties }: Node, key: string): boolean => properties.some((each) => each.key === key);

function put(record: Node, key: string, value: Value): void {
  if (!has(record, key)) record.properties.push(plainProperty(key, value));
}

function unresolved(call: string): Refusal {
  const hint =
    "Load it before serializing, by a literal name, so that it travels as a value. Or use `pack`, which ships it.";
  return new Refusal(`${call}, which the target cannot load`, "unresolved-module", hint);
}

export class Loaders {
  /** What reached code loads when it runs. */
  readonly lazyImports: { specifier: string; file?: string; loader: Loader }[] = [];
  readonly #context: LoaderContext;
  readonly #standIns = new Map<string, StandIn>();

  constructor(context: LoaderContext) {
    this.#context = context;
  }

  /** The stand-in for a closure's uses of `require` or `import()`. */
  forUses(loader: Loader, file: string | undefined, references: readonly Reference[], closure: Closure): Node {
    const standIn = this.#standInFor(loader, file, closure.node);
    for (const { specifier, role, end } of references) {
      RELATIVE_CALL.lastIndex = end;
      if (specifier !== undefined) this.#noteSpecifier(standIn, specifier, closure);
      else if (
        role !== "typeof" &&
        !this.#place(standIn, closure.node, closure) &&
        !packageOf(file) &&
        RELATIVE_CALL.test(closure.script.source)
      ) {
        throw unresolved(`${loader}() of a local file`);
      }
    }
    return standIn.node;
  }

  /** For a `require` that was reached as a value, so that nothing is known of its calls. */
  readRequire(node: Node, file: string | undefined): void {
    const standIn = this.#standInFor("require", file, node);
    this.#place(standIn, node);
    node.shape = standIn.node.shape;
  }

  #standInFor(loader: Loader, file: string | undefined, parent: Node): StandIn {
    const { nodes } = this.#context;
    return ensure(this.#standIns, `${loader} ${file}`, () => {
      const [table, elsewhere] = [nodes.record([], parent), nodes.record([], parent)];
      const node = nodes.call(loader === "import" ? "plainImport" : "plainRequire", [table], parent) as Node<CallShape>;
      return { loader, file, node, table, elsewhere };
    });
  }

  /** Tells the stand-in where its file is on the target, and says whether the target has it. */
  #place({ loader, file, node, table, elsewhere }: StandIn, parent: Node, user?: Closure): boolean {
    const { nodes, loaded, places } = this.#context;
    const place = file === undefined ? undefined : places.placeOf(file, parent, user);
    if (!place) return false;
    Object.assign(
      node.shape,
      loader === "import"
        ? { callee: "dynamicImport", args: [table, place, elsewhere] }
        : { callee: "require", args: [table, place] },
    );
    if (loader === "require" && packageOf(file) && !has(table, OWN_EXPORTS)) {
      put(table, OWN_EXPORTS, nodes.visit(loaded.requiredExports(file!), parent, slot(" module.exports")));
    }
    return true;
  }

  #noteSpecifier(standIn: StandIn, specifier: string, closure: Closure): void {
    const { nodes, loaded, packages, places, target } = this.#context;
    const { loader, table, elsewhere } = standIn;
    const call = `${loader}(${JSON.stringify(specifier)})`;
    const file = resolveFile(specifier, standIn.file ? dirname(standIn.file) : process.cwd(), loader);
    if (isBuiltin(specifier)) this.lazyImports.push({ specifier, loader });
    // What cannot be loaded here fails on the target too.
    else if (!file) {
      if (specifier.startsWith(".")) this.#place(standIn, closure.node, closure);
    } else if (loader === "require" ? loaded.isRequired(file) : loaded.isLoaded(file)) {
      packages.open(file);
      const value = loader === "require" ? loaded.requiredExports(file) : loaded.namespaceOf(file);
      put(table, specifier, nodes.visit(value, closure.node, slot(` ${call}`)));
    } else if (isBare(specifier) && target.resolvesAlike(specifier, file, loader)) {
      this.lazyImports.push({ specifier, file, loader });
      put(elsewhere, specifier, null);
    } else {
      if (!this.#place(standIn, closure.node, closure)) throw unresolved(call);
      const place = loader === "import" ? places.placeOf(file, closure.node) : undefined;
      if (place) put(elsewhere, specifier, place);
    }
  }
}
