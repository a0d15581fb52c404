// Captures the variables that each closure mentions.
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import type { Session } from "../../v8/session.ts";
import { ENTRIES_SHOW_UNINITIALISED, readScopes, UNINITIALISED, variableIn } from "../../v8/slots.ts";
import { type Graph, isNode, type Value, type Variable, type VariableEdge } from "../graph.ts";
import { blame, type Nodes } from "../nodes.ts";
import { pathThrough, slot } from "../paths.ts";
import { ownValue } from "../reflect.ts";
import { type Block, DYNAMIC_IMPORT, IMPORT_META, type Site, WHOLE } from "../source/model.ts";
import { isAt } from "../source/script.ts";
import { type Use, usesOf } from "../source/uses.ts";
import type { Cell, Cells, Closure } from "./cells.ts";
import { type Environment, type Environments, type Found, lookUp } from "./environments.ts";
import type { Frames } from "./frames.ts";

/** Stands in for the variables whose values must not simply be copied. */
export interface Substitutes {
  /** Undefined to copy the value. Called for each use of a cell. */
  substitute(cell: Cell, use: Use, closure: Closure): Variable | undefined;
}

export class Variables {
  readonly cells: Cells = new Map();
  readonly withObjects = new Map<Environment, Value>();
  readonly listed: Graph["variables"] = [];
  readonly #nodes: Nodes;
  readonly #session: Session;
  readonly #frames: Frames;
  readonly #environments: Environments;
  readonly #substitutes: Substitutes;

  constructor(nodes: Nodes, session: Session, frames: Frames, environments: Environments, substitutes: Substitutes) {
    this.#nodes = nodes;
    this.#session = session;
    this.#frames = frames;
    this.#environments = environments;
    this.#substitutes = substitutes;
  }

  /** `site` is the closure's own, or that of a private accessor which comes with it. */
  capture(closure: Closure, site: Site, start: Environment | undefined): void {
    const { variables, syntax, hasEval } = usesOf(closure.script, site);
    const passWith = (environment: Environment): void => this.#captureWith(environment, closure);
    this.#readOwnNames(closure, start);
    for (const use of variables) {
      if (use.name.startsWith("#")) continue;
      const found = lookUp(start, use.name, passWith);
      const isShown = found && found.environment.block.depth >= (use.block?.depth ?? 0);
      const place = isShown ? found : this.#topLevelGlobal(start, use, closure);
      if (place) this.#use(closure, place, use);
    }
    for (const name of [IMPORT_META, DYNAMIC_IMPORT]) {
      if (syntax.has(name)) this.#use(closure, { environment: topOf(start!), holder: -1 }, syntax.get(name)!);
    }
    if (!hasEval) return;
    for (const name of visibleNames(start, site)) {
      this.#use(closure, lookUp(start, name, passWith)!, { name, demand: WHOLE, written: true, references: [] });
    }
    lookUp(start, "", passWith);
  }

  readonly valueIn = (
    environment: Environment,
    holder: Record<string, unknown>,
    name: string,
    from = environment.witness,
  ): unknown => {
    const value = variableIn(holder, name);
    const kind = environment.block.bindings.get(name)?.kind;
    if (value !== undefined || ENTRIES_SHOW_UNINITIALISED || (kind !== "let" && kind !== "const" && kind !== "import"))
      return value;
    const [isInitialised] = this.#frames.evaluate(
      [from],
      `(() => { try { ${name}; return true; } catch { return false; } })()`,
    );
    return isInitialised === false ? UNINITIALISED : undefined;
  };

  #use(closure: Closure, { environment, holder }: Found, use: Use): void {
    const { name } = use;
    const cells = ensure(this.cells, environment, () => new Map());
    const isNew = !cells.has(name);
    const cell = ensure(cells, name, () => this.#createCell(closure, environment, holder, name));
    const kind = environment.block.bindings.get(name)?.kind ?? "var";
    const isWritten = use.written || environment.block.mappedParameters?.includes(name);
    if (isWritten && (kind === "var" || kind === "let") && cell.live !== UNINITIALISED && holder >= 0)
      cell.writer ??= closure;
    if (cell.live === UNINITIALISED) return;
    const obstacle = obstacleTo(use, environment.block);
    if (obstacle) throw new Refusal(obstacle, "unsupported").at(pathThrough(closure.node, cell.edge));
    const substitute = blame(closure.node, () => this.#substitutes.substitute(cell, use, closure), cell.edge);
    if (substitute) Object.assign(cell.variable, substitute);
    else if (isNew) {
      this.#environments.noteVariable(environment, name, cell.live);
      cell.variable.value = this.#nodes.visit(cell.live, closure.node, cell.edge, use.demand);
    } else if (isNode(cell.variable.value)) this.#nodes.widen(cell.variable.value, use.demand);
    if (
      isRebuiltBy(cell.variable.value, closure) &&
      use.references.some(({ from }) => from.frame === closure.site.inner)
    ) {
      const hint = "It has no value yet when the function runs. Copy what the function needs into other variables.";
      throw new Refusal("a value whose `rebuild` function reads the value itself", "hook", hint).at(
        pathThrough(closure.node, cell.edge),
      );
    }
    if (isNew)
      this.listed.push({
        from: closure.node,
        edge: cell.edge,
        value: cell.variable.value,
        byEval: use.references.length === 0,
      });
  }

  #createCell(reader: Closure, environment: Environment, holder: number, name: string): Cell {
    const { script, block, holders } = environment;
    const binding = block.bindings.get(name);
    const live =
      holder >= 0
        ? this.valueIn(environment, holders[holder]!, name, reader)
        : binding && ownValue(this.#environments.globalOf(reader), name);
    const edge: VariableEdge = { kind: "variable", name, script, offset: binding?.start };
    const variable: Variable = { state: live === UNINITIALISED ? "uninitialised" : "value", value: undefined };
    return { environment, name, holder, live, variable, edge, reader, writer: undefined };
  }

  #readOwnNames(closure: Closure, start: Environment | undefined): void {
    for (let environment = start; environment; environment = environment.parent) {
      const { block, holders } = environment;
      const name = block.ownName;
      if (name === undefined || holders.some((holder) => name in holder)) continue;
      const [fn] = this.#frames.evaluate([closure], name);
      if (typeof fn === "function" && isAt(fn, closure.script, block.site!))
        holders.push({ __proto__: null, [name]: fn });
    }
  }

  /** A classic script's `var` and functions are properties of the global object, and still the program's own. */
  #topLevelGlobal(start: Environment | undefined, { name, block }: Use, closure: Closure): Found | undefined {
    if (!block) return undefined;
    if (!block.parent && Object.hasOwn(this.#environments.globalOf(closure), name))
      return { environment: topOf(start!), holder: -1 };
    // A block function that was never hoisted, or an `eval`'s variable that was deleted.
    if (!block.parent && !closure.script.file) return undefined;
    const edge: VariableEdge = { kind: "variable", name, script: closure.script };
    throw new Refusal("a variable that the engine does not show", "unsupported").at(pathThrough(closure.node, edge));
  }

  #captureWith(environment: Environment, { node }: Closure): void {
    if (this.withObjects.has(environment)) return;
    const { witness, entry, holders } = environment;
    // V8 shows a new, empty object in place of a proxy.
    if (readScopes(this.#session, [witness.fn])[0]![entry]!.object !== holders[0])
      throw new Refusal("a function inside `with` of a proxy", "unsupported");
    this.withObjects.set(environment, this.#nodes.visit(holders[0], node, slot("<with>")));
  }
}

const isRebuiltBy = (value: Value, { node }: Closure): boolean =>
  isNode(value) && value.shape.kind === "call" && value.shape.runsCode && value.shape.callee === node;

function obstacleTo({ references, name }: Use, { parent, bindings }: Block): string | undefined {
  if (!parent && !bindings.has(name) && references.some(({ role }) => role === "deleted"))
    return "a variable from outside its script that reached code deletes";
  return name === "arguments" && references.some(({ written }) => written)
    ? "an `arguments` that an arrow function assigns"
    : undefined;
}

function topOf(environment: Environment): Environment {
  while (environment.parent) environment = environment.parent;
  return environment;
}

/** The names that a direct `eval` in `site` can reach. */
function visibleNames(start: Environment | undefined, site: Site): Set<string> {
  const names = new Set<string>();
  for (let environment = start; environment; environment = environment.parent) {
    if (environment.block.kind !== "with")
      for (const holder of environment.holders) for (const name in holder) names.add(name);
  }
  // The function's own parameters and variables hide these from all the code in it.
  for (const { name, kind } of site.classParts ? [] : site.inner.bindings.values())
    if (kind !== "arguments") names.delete(name);
  const owner = lookUp(start, "arguments")?.environment.block;
  // The arguments of the CommonJS wrapper hold paths of this machine.
  if (site.kind !== "arrow" || (!owner?.parent && !owner?.bindings.has("arguments"))) names.delete("arguments");
  return names;
}
