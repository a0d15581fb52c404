// The variables that belong to a module rather than to the program: `require`, `import()`, `import.meta`,
// `__dirname`, `__filename` and `module`. Also those of a copied package that hold randomness.
import { dirname } from "node:path";
import { types } from "node:util";
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import type { Session } from "../../v8/session.ts";
import { type CallShape, type NamedShape, type Node, plainProperty, type Value, type Variable } from "../graph.ts";
import type { Host } from "../host/host.ts";
import { isObject, nameOf, ownValue } from "../reflect.ts";
import type { Cell, Closure } from "../scopes/cells.ts";
import type { Substitutes } from "../scopes/variables.ts";
import { type Binding, type Demand, DYNAMIC_IMPORT, IMPORT_META, WHOLE } from "../source/model.ts";
import type { Use } from "../source/uses.ts";
import { variablesOf } from "../values/node/row.ts";
import { isBare, packageOf, resolveFile } from "./installed.ts";
import { type LoaderContext, Loaders } from "./loaders.ts";
import { isRandom } from "./randomness.ts";
import { redraw } from "./redraw.ts";

export interface ModuleContext extends LoaderContext {
  session: Session;
  host: Host;
}

const PROCESS_ID: NamedShape = { kind: "named", root: { kind: "global", code: "process.pid" }, path: [] };
const mentions = (demand: Demand, keys: readonly string[]): boolean =>
  demand === WHOLE || demand.some(({ key }) => keys.includes(key));
const plain = (value: Value): Variable => ({ state: "value", value });

export class ModuleVariables implements Substitutes {
  readonly loaders: Loaders;
  readonly #context: ModuleContext;
  readonly #substituted = new Map<Cell, Variable>();

  constructor(context: ModuleContext) {
    this.#context = context;
    this.loaders = new Loaders(context);
  }

  substitute(cell: Cell, use: Use, closure: Closure): Variable | undefined {
    const {
      name,
      live,
      environment: { script, block },
    } = cell;
    const { file } = script;
    if (name === DYNAMIC_IMPORT) return plain(this.loaders.forUses("import", file, use.references, closure));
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
      return plain(this.loaders.forUses("require", this.#fileOfRequire(live) ?? file, use.references, closure));
    const binding = block.bindings.get(name);
    if (binding?.specifier && file && isBare(binding.specifier)) {
      const imported = resolveFile(binding.specifier, dirname(file), "import");
      if (imported) this.#context.packages.noteImport(imported, live);
    }
    return packageOf(file) && this.#ownToProcess(cell, binding, closure);
  }

  /** Stands in for what a copied package must not share with the process that it was copied from. */
  #ownToProcess(cell: Cell, binding: Binding | undefined, { node, script }: Closure): Variable | undefined {
    const { nodes, session } = this.#context;
    const { name, live } = cell;
    if (live === process.pid && /pid/i.test(name)) return plain(nodes.create(PROCESS_ID, node));
    // The language never promises to call a registry's callback, so a package does as well with an empty one.
    if (isObject(live) && !types.isProxy(live) && Reflect.getPrototypeOf(live) === FinalizationRegistry.prototype)
      return ensure(this.#substituted, cell, () => plain(nodes.call("emptyRegistry", [], node)));
    if (!isRandom(session, script, binding, live)) return undefined;
    return ensure(this.#substituted, cell, () => plain(redraw(nodes, session, cell)));
  }

  isRequire(fn: Function, name?: string): boolean {
    // A test runner has its own, which only its name gives away.
    return (
      typeof ownValue(fn, "resolve") === "function" &&
      Object.hasOwn(fn, "extensions") &&
      (name === "require" || (nameOf(fn) === "require" && this.#context.host.isNodeFunction(fn)))
    );
  }

  readRequire(node: Node, fn: Function): void {
    this.loaders.readRequire(node, this.#fileOfRequire(fn));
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
      .map((demand) => plainProperty("exports", nodes.visit(ownValue(module, "exports"), node, "exports", demand)))
      .slice(0, 1);
  }

  #unplaced(name: string): Refusal {
    const hint = this.#context.places.isLaidOut
      ? "Its file is outside the project. Give its folder a package.json, and set `resolveFrom` to it."
      : "Use `pack`, which maps it into the archive, or work the value out at the top of the file.";
    return new Refusal(`\`${name}\`, which belongs to its source file`, "source-location", hint);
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
    if (isLocated && !place && !packageOf(file)) throw this.#unplaced("import.meta");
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
    if (!place && !packageOf(cell.live as string)) throw this.#unplaced(cell.name);
    return ensure(this.#substituted, cell, (): Variable => ({
      state: "linked",
      value: nodes.call("lazyPath", [cell.name, place], closure.node),
    }));
  }
}
