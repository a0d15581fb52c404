// Stand-ins for `require` and `import()` inside reached code. A module that is loaded already travels as a value, so
// it keeps its state and identity. Any other is loaded on the target, from the place of the file that asks for it.
import { isBuiltin } from "node:module";
import { basename, dirname } from "node:path";
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { type ArrayShape, type CallShape, type Node, plainProperty, type Value } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import type { Closure } from "../scopes/cells.ts";
import type { Reference } from "../source/model.ts";
import { textOf } from "../source/script.ts";
import { isBare, type Loader, type Package, packageOf, resolveFile } from "./installed.ts";
import { dependsOn, filesStartingWith, neededBy } from "./late-files.ts";
import type { LoadedModules } from "./loaded.ts";
import type { Packages } from "./packages.ts";
import type { Places } from "./places.ts";
import { pathInside, type Target } from "./target.ts";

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

/** The rest of a call whose argument starts as a relative path, and that start. */
const RELATIVE_CALL = /(?:\.resolve)?\s*\(\s*["'`](\.\.?\/[^"'`$]*)/y;
const RELATIVE_TEXT = /(?<=["'`])\.\.?\/[^"'`$]*/g;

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
  /** For each copied package, the modules that its late files get, as a list of each one's place and exports. */
  readonly #carried = new Map<Package, { node: Node; entries: Value[]; files: Set<string> }>();

  constructor(context: LoaderContext) {
    this.#context = context;
  }

  /** The stand-in for a closure's uses of `require` or `import()`. */
  forUses(loader: Loader, file: string | undefined, references: readonly Reference[], closure: Closure): Node {
    const standIn = this.#standInFor(loader, file, closure.node);
    for (const { specifier, role, end } of references) {
      if (specifier !== undefined) this.#noteSpecifier(standIn, specifier, closure);
      else if (role !== "typeof") this.#noteComputed(standIn, end, closure);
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
    const { places } = this.#context;
    const place = file === undefined ? undefined : places.placeOf(file, parent, user);
    if (!place) return false;
    Object.assign(
      node.shape,
      loader === "import"
        ? { callee: "dynamicImport", args: [table, place, elsewhere] }
        : { callee: "require", args: [table, place] },
    );
    const owner = packageOf(file);
    if (loader === "require" && owner) node.shape.args.push(this.#carry(owner, file!, parent));
    return true;
  }

  /** Adds a module that has run here to those that the package's late files get, and gives their list. */
  #carry(owner: Package, file: string, parent: Node): Node {
    const { nodes, loaded, packages, places } = this.#context;
    const { node, entries, files } = ensure(this.#carried, owner, () => {
      const list = nodes.list([], parent);
      return { node: list, entries: (list.shape as ArrayShape).elements, files: new Set<string>() };
    });
    const place = files.has(file) || !loaded.isRequired(file) ? undefined : places.placeOf(file, parent);
    files.add(file);
    if (!place) return node;
    packages.open(file);
    const exports = nodes.visit(
      loaded.requiredExports(file),
      parent,
      slot(` require(${JSON.stringify(basename(file))})`),
    );
    (node.shape as ArrayShape).length = entries.push(nodes.list([place, exports], node));
    return node;
  }

  /** `files` are those that a copied package's code may load. What they need must not start afresh beside its copy. */
  #noteLateFiles(standIn: StandIn, files: readonly string[], closure: Closure): void {
    const [{ loader, file: from }, { node }] = [standIn, closure];
    const { loaded, packages, target } = this.#context;
    const owner = packageOf(from);
    if (!owner) return;
    const late = files.filter((file) => !loaded.isLoaded(file));
    for (const file of files.filter(loaded.isLoaded)) {
      if (loader === "require") this.#carry(owner, file, node);
      else
        this.#noteSpecifier(standIn, `./${pathInside(dirname(from!), file)}`.replace(/^\.\/(?=\.\.\/)/, ""), closure);
    }
    for (const needed of neededBy(late, owner, loaded)) {
      const installed = packageOf(needed.file);
      if (loader === "import" || !loaded.isRequired(needed.file)) {
        if (installed === owner && packageOf(needed.by) === owner) packages.late.noteSecondInstance(needed, node);
      } else if (installed && (installed === owner || target.nameOf(installed) !== undefined))
        this.#carry(owner, needed.file, node);
    }
  }

  /** `end` is where the name of the loader ends, in a call whose specifier is worked out at run time. */
  #noteComputed(standIn: StandIn, end: number, closure: Closure): void {
    const { loader, file } = standIn;
    const { script, site } = closure;
    RELATIVE_CALL.lastIndex = end;
    const start = RELATIVE_CALL.exec(script.source)?.[1];
    if (!this.#place(standIn, closure.node, closure)) {
      if (start !== undefined && !packageOf(file)) throw unresolved(`${loader}() of a local file`);
      return;
    }
    // Where the call does not show how the specifier starts, any path in its function could be that start.
    const text = textOf(script, site);
    const starts = start ?? (/\b__dirname\b/.test(text) ? "./" : (text.match(RELATIVE_TEXT) ?? []));
    const files = [starts].flat().flatMap((each) => filesStartingWith(each, dirname(file!)));
    this.#noteLateFiles(standIn, files, closure);
  }

  #noteSpecifier(standIn: StandIn, specifier: string, closure: Closure): void {
    const { nodes, loaded, packages, places, target } = this.#context;
    const { loader, table, elsewhere } = standIn;
    const call = `${loader}(${JSON.stringify(specifier)})`;
    const file = resolveFile(specifier, standIn.file ? dirname(standIn.file) : process.cwd(), loader);
    const owner = packageOf(standIn.file);
    if (isBuiltin(specifier)) this.lazyImports.push({ specifier, loader });
    // What cannot be loaded here fails on the target too.
    else if (!file) {
      if (specifier.startsWith(".")) this.#place(standIn, closure.node, closure);
    } else if (loaded.isLoadedFor(file, loader)) {
      packages.open(file);
      const value = loader === "require" ? loaded.requiredExports(file) : loaded.namespaceOf(file);
      if (value === null && loader === "import") throw unresolved(call);
      put(table, specifier, nodes.visit(value, closure.node, slot(` ${call}`)));
    } else if (loader === "require" && owner && dependsOn(file, owner) && this.#place(standIn, closure.node, closure)) {
      if (isBare(specifier) && target.resolvesAlike(specifier, file, loader))
        this.lazyImports.push({ specifier, file, loader });
      this.#noteLateFiles(standIn, [file], closure);
    } else if (isBare(specifier) && target.resolvesAlike(specifier, file, loader)) {
      this.lazyImports.push({ specifier, file, loader });
      if (!places.isLaidOut) packages.late.notePackage(file, closure.node);
      put(elsewhere, specifier, null);
    } else {
      if (!this.#place(standIn, closure.node, closure)) throw unresolved(call);
      const place = loader === "import" ? places.placeOf(file, closure.node) : undefined;
      if (place) put(elsewhere, specifier, place);
      this.#noteLateFiles(standIn, [file], closure);
    }
  }
}
