// The variables that belong to a module rather than to the program: `require`, `import()`, `import.meta`,
// `__dirname`, `__filename` and `module`. Also those of a copied package that hold randomness.
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { types } from "node:util";
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import type { Session } from "../../v8/session.ts";
import { type CallShape, type NamedShape, type Node, PLAIN, type Value, type Variable } from "../graph.ts";
import type { Host } from "../host/host.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { nameOf, ownValue } from "../reflect.ts";
import type { Cell, Closure } from "../scopes/cells.ts";
import type { Substitutes } from "../scopes/variables.ts";
import { type Demand, DYNAMIC_IMPORT, IMPORT_META, WHOLE } from "../source/model.ts";
import type { Use } from "../source/uses.ts";
import { variablesOf } from "../values/node/row.ts";
import { isBare, type Loader, packageOf, resolveFile } from "./installed.ts";
import type { LoadedModules } from "./loaded.ts";
import type { Packages } from "./packages.ts";
import type { Places } from "./places.ts";
import { redraw } from "./redraw.ts";
import { fillingOf } from "./self-filled.ts";
import type { Target } from "./target.ts";

export interface ModuleContext {
  nodes: Nodes;
  session: Session;
  host: Host;
  target: Target;
  loaded: LoadedModules;
  packages: Packages;
  places: Places;
}

/** A stand-in for one file's `require` or `import()`. */
interface StandIn {
  node: Node<CallShape>;
  /** The modules that were loaded already, which travel as values. */
  table: Node;
  /** For `import()`, the place of each module that is not loaded yet, or null where the output resolves it alike. */
  elsewhere: Node;
  seen: Set<string>;
}

const LOCATION_HINT = "Use `pack`, which maps it into the archive, or work the value out at the top of the file.";
const PROCESS_ID: NamedShape = { kind: "named", root: { kind: "global", code: "process.pid" }, path: [] };
const mentions = (demand: Demand, keys: readonly string[]): boolean =>
  demand === WHOLE || demand.some(({ key }) => keys.includes(key));
const plain = (value: Value): Variable => ({ state: "value", value });

/** The key under which a `require` finds the exports of its own module. No specifier is empty. */
const OWN_EXPORTS = "";

export class ModuleVariables implements Substitutes {
  /** What reached code loads when it runs. */
  readonly lazyImports: { specifier: string; file?: string; loader: Loader }[] = [];
  readonly #context: ModuleContext;
  readonly #standIns = new Map<string, StandIn>();
  readonly #substituted = new Map<Cell, Variable>();

  constructor(context: ModuleContext) {
    this.#context = context;
  }

  substitute(cell: Cell, use: Use, closure: Closure): Variable | undefined {
    const {
      name,
      live,
      environment: { script, block },
    } = cell;
    const { file } = script;
    if (name === DYNAMIC_IMPORT) return this.#loader("import", file, use, closure);
    if (name === IMPORT_META) return this.#importMeta(cell, use, closure);
    if (name === "arguments" && !block.parent && file && types.isArgumentsObject(live)) {
      throw new Refusal(
        "the `arguments` of a CommonJS module",
        "source-location",
        "Name `exports`, `require` or `module` instead.",
      );
    }
    if (file && ((name === "__filename" && live === file) || (name === "__dirname" && live === dirname(file))))
      return this.#ownPath(cell, use, closure);
    if (typeof live === "function" && this.isRequire(live, name))
      return this.#loader("require", this.#fileOfRequire(live) ?? file, use, closure);
    const binding = block.bindings.get(name);
    if (binding?.specifier && file && isBare(binding.specifier)) {
      const imported = resolveFile(binding.specifier, dirname(file), "import");
      if (imported) this.#context.packages.noteImport(imported, live);
    }
    if (packageOf(file) && live === process.pid && /pid/i.test(name))
      return plain(this.#context.nodes.create(PROCESS_ID, closure.node));
    if (!packageOf(file) || fillingOf(script, binding) !== "random") return undefined;
    return ensure(this.#substituted, cell, () => plain(redraw(this.#context.nodes, cell)));
  }

  isRequire(fn: Function, name?: string): boolean {
    // A test runner has its own, which only its name gives away.
    return (
      typeof ownValue(fn, "resolve") === "function" &&
      Object.hasOwn(fn, "extensions") &&
      (name === "require" || (nameOf(fn) === "require" && this.#context.host.isNodeFunction(fn)))
    );
  }

  /** For a `require` that was reached as a value, so that nothing is known of its calls. */
  readRequire(node: Node, fn: Function): void {
    const file = this.#fileOfRequire(fn);
    const place = file === undefined ? undefined : this.#context.places.placeOf(file, node);
    node.shape = {
      kind: "call",
      callee: "require",
      args: [this.#context.nodes.record([], node), place],
      isNew: false,
      runsCode: false,
    };
  }

  /** Of a `module` object only `exports` travels. The rest throws by name when it is used. */
  readModuleObject(node: Node, module: object): void {
    const { nodes } = this.#context;
    const uses = [...(nodes.wantedOf(node) ?? [])].flat();
    const located = uses.find(({ key }) => ["filename", "id", "path", "paths"].includes(key));
    if (located && !packageOf(ownValue(module, "filename") as string))
      throw new Refusal(`module.${located.key}`, "source-location", "Use `__filename` with `pack`.");
    const demands: Demand[] = nodes.wantedOf(node)
      ? uses.flatMap(({ key, demand }) => (key === "exports" ? [demand] : []))
      : [WHOLE];
    node.shape = { kind: "call", callee: "commonjsModule", args: [], isNew: false, runsCode: false };
    node.properties = demands
      .map((demand) => ({
        key: "exports",
        value: nodes.visit(ownValue(module, "exports"), node, "exports", demand),
        setter: undefined,
        flags: PLAIN,
      }))
      .slice(0, 1);
  }

  #fileOfRequire(fn: Function): string | undefined {
    const { host, session } = this.#context;
    const file = host.isNodeFunction(fn) ? ownValue(variablesOf(session, fn)("mod"), "filename") : undefined;
    return typeof file === "string" ? file : undefined;
  }

  #importMeta(cell: Cell, { demand }: Use, closure: Closure): Variable {
    const { nodes, places } = this.#context;
    const { file } = cell.environment.script;
    const isLocated = mentions(demand, ["url", "filename", "dirname", "resolve"]);
    const place = isLocated && file ? places.placeOf(file, closure.node, closure) : undefined;
    if (isLocated && !place && !packageOf(file))
      throw new Refusal("`import.meta`, which belongs to its source file", "source-location", LOCATION_HINT);
    const variable = ensure(this.#substituted, cell, (): Variable => ({
      state: "linked",
      value: nodes.call("importMeta", [undefined], closure.node),
    }));
    if (isLocated) ((variable.value as Node).shape as CallShape).args[0] = place ?? null;
    return variable;
  }

  #ownPath(cell: Cell, use: Use, closure: Closure): Variable {
    const { nodes, places } = this.#context;
    if (use.references.length === 0) return this.#substituted.get(cell) ?? { state: "uninitialised", value: undefined };
    const place = places.placeOf(cell.live as string, closure.node, closure);
    if (!place && !packageOf(cell.live as string))
      throw new Refusal(`\`${cell.name}\`, which belongs to its source file`, "source-location", LOCATION_HINT);
    return ensure(this.#substituted, cell, (): Variable => ({
      state: "linked",
      value: nodes.call("lazyPath", [cell.name, place], closure.node),
    }));
  }

  #loader(loader: Loader, file: string | undefined, use: Use, closure: Closure): Variable {
    const { nodes, places } = this.#context;
    const standIn = ensure(this.#standIns, `${loader} ${file}`, () => {
      const table = nodes.record([], closure.node);
      const node = nodes.call(
        loader === "import" ? "plainImport" : "require",
        [table],
        closure.node,
      ) as Node<CallShape>;
      return { node, table, elsewhere: nodes.record([], closure.node), seen: new Set<string>() };
    });
    const place = (): Node | undefined => {
      const found = file === undefined ? undefined : places.placeOf(file, closure.node, closure);
      if (found && loader === "require" && packageOf(file) && !standIn.seen.has(OWN_EXPORTS)) {
        standIn.seen.add(OWN_EXPORTS);
        const value = nodes.visit(this.#context.loaded.requiredExports(file!), closure.node, slot(" module.exports"));
        if (value) standIn.table.properties.push({ key: OWN_EXPORTS, value, setter: undefined, flags: PLAIN });
      }
      const { shape } = standIn.node;
      if (loader === "import")
        Object.assign(shape, {
          callee: "dynamicImport",
          args: [standIn.table, found ?? shape.args[1], standIn.elsewhere],
        });
      else if (found) shape.args[1] = found;
      return found;
    };
    for (const { specifier, role } of use.references) {
      if (specifier !== undefined) this.#noteSpecifier(standIn, specifier, file, loader, closure, place);
      else if (role !== "typeof") place();
    }
    return plain(standIn.node);
  }

  #noteSpecifier(
    { table, elsewhere, seen }: StandIn,
    specifier: string,
    from: string | undefined,
    loader: Loader,
    closure: Closure,
    place: () => Node | undefined,
  ): void {
    const { nodes, loaded, packages, target } = this.#context;
    if (seen.has(specifier)) return;
    if (isBuiltin(specifier)) return void this.lazyImports.push({ specifier, loader });
    const file = resolveFile(specifier, from ? dirname(from) : process.cwd(), loader);
    // What cannot be loaded here fails on the target too.
    if (!file) return specifier.startsWith(".") ? void place() : undefined;
    if (loader === "require" ? loaded.isRequired(file) : loaded.isLoaded(file)) {
      packages.open(file);
      const value = loader === "require" ? loaded.requiredExports(file) : loaded.namespaceOf(file);
      const edge = slot(` ${loader}(${JSON.stringify(specifier)})`);
      table.properties.push({
        key: specifier,
        value: nodes.visit(value, closure.node, edge),
        setter: undefined,
        flags: PLAIN,
      });
      seen.add(specifier);
      return;
    }
    const isAlike = isBare(specifier) && target.resolvesAlike(specifier, file, loader);
    if (isAlike) this.lazyImports.push({ specifier, file, loader });
    const own = isAlike || loader === "require" ? null : this.#context.places.placeOf(file, closure.node);
    if (own !== undefined && !elsewhere.properties.some(({ key }) => key === specifier))
      elsewhere.properties.push({ key: specifier, value: own, setter: undefined, flags: PLAIN });
    if (!isAlike && !place()) {
      const hint = "Load it before serializing, so that it travels as a value, or use `pack`, which ships the file.";
      throw new Refusal(
        `${loader}(${JSON.stringify(specifier)}), which the target cannot load`,
        "unresolved-module",
        hint,
      );
    }
  }
}
