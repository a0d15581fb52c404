// Reads functions and classes that have source, in batches, and at the end ties them to their scopes.
import { groupBy } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import type { ScriptInfo } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import type { FunctionShape, Node, ScopeShape } from "../graph.ts";
import { blame, type Nodes } from "../nodes.ts";
import { pathThrough, slot } from "../paths.ts";
import type { Block, Site } from "../source/model.ts";
import { loadScript, type Script, siteOf, textOf } from "../source/script.ts";
import { usesOf } from "../source/uses.ts";
import type { Builder } from "../values/builder.ts";
import type { Export } from "../values/namespaces.ts";
import { FunctionObjects } from "../values/function-objects.ts";
import type { Cell, Closure } from "./cells.ts";
import { type Environment, Environments, type Subject } from "./environments.ts";
import { Frames, membersOf } from "./frames.ts";
import { identifyScopes } from "./identity.ts";
import { Lexicals } from "./lexical.ts";
import { linkArguments, linkVariables, noteBorrowedWrites } from "./links.ts";
import { Markers } from "./markers.ts";
import { readEnvironments } from "./pairing.ts";
import { type Evaluation, PrivateStates } from "./private-state.ts";
import { isStrictAround } from "./strictness.ts";
import { type Substitutes, Variables } from "./variables.ts";

// Both keep the search for a second load of a module linear.
const STEPS_TO_LOOK_BACK = 16;
const ENTRANCES_PER_HOLDER = 100;

/** Whether a variable of the block can go by another name too: in another script, or in an `arguments`. */
const canBeLinked = ({ parent, seenByEval, mappedParameters }: Block): boolean =>
  !parent || seenByEval || mappedParameters !== undefined;

/** Code that uses a class's private names stays inside its text, where the class's name can mean nothing else. */
function checkOwnName({ variable, reader, edge }: Cell, owner: Node): void {
  if (variable.state !== "value" || variable.value === owner) return;
  const hint = "Leave the class as it is, or replace the function that mentions it.";
  throw new Refusal("a class with private names that `replace` changed inside its own methods", "hook", hint).at(
    pathThrough(reader.node, edge),
  );
}

export class Closures {
  readonly all: Closure[] = [];
  readonly privates: PrivateStates;
  readonly variables: Variables;
  readonly functionObjects: FunctionObjects;
  readonly #nodes: Nodes;
  readonly #session: Session;
  readonly #environments: Environments;
  readonly #frames: Frames;
  readonly #lexicals: Lexicals;
  readonly #sites = new Set<Site>();
  readonly #scripts = new Set<Script>();
  readonly #entrances = new Map<Node | undefined, number>();
  #captured = 0;

  constructor(nodes: Nodes, builder: Builder, session: Session, reloaded: Set<Script>, substitutes: Substitutes) {
    this.#nodes = nodes;
    this.functionObjects = new FunctionObjects(nodes, builder);
    this.#session = session;
    this.#environments = new Environments(session, reloaded);
    this.#frames = new Frames(session, this.#environments);
    this.#lexicals = new Lexicals(nodes, this.#frames, this.#environments);
    this.privates = new PrivateStates(nodes, this.#frames, this.#environments);
    this.variables = new Variables(nodes, session, this.#frames, this.#environments, substitutes);
  }

  get isMisread(): boolean {
    return this.#environments.isMisread;
  }

  /** Reads the function object now. What it captures waits for `captureBatch`. */
  read(untyped: Node, fn: Function, info: ScriptInfo): void {
    const script = loadScript(info, fn);
    const site = siteOf(script, fn);
    if (!this.#sites.has(site)) {
      this.#nodes.checkText(textOf(script, site));
      this.#sites.add(site);
      this.#scripts.add(script);
    } else if (!site.inLoop && site.block.once) this.#environments.noteReloaded(script);
    const classState = site.classParts && { isReached: true, fieldKeys: [], privateMethods: [] };
    const shape: FunctionShape = {
      kind: "function",
      script,
      site,
      scope: undefined,
      strict: site.block.strict,
      plainName: undefined,
      lexical: undefined,
      classState,
    };
    untyped.shape = shape;
    const node = untyped as Node<FunctionShape>;
    const isEntrance = !script.isModule && this.#isEntrance(node, script);
    this.all.push({ fn, script, site, isEntrance, node, environment: undefined });
    this.functionObjects.read(node, fn);
  }

  /** Captures what the functions read since the last call close over, and says whether there were any. */
  captureBatch(): boolean {
    const batch = this.all.slice(this.#captured);
    if (batch.length === 0) return this.functionObjects.readReachedPrototypes();
    this.#captured = this.all.length;
    try {
      readEnvironments(batch, this.#environments, this.#frames);
    } catch (error) {
      // One at a time, to learn whose fault it is.
      for (const closure of batch) blame(closure.node, () => this.#environments.read([closure]));
      throw error;
    }
    // The pass will be made again. Going on with scopes that are mixed up could only give a false refusal.
    if (this.isMisread) return false;
    for (const closure of batch) {
      blame(closure.node, () => {
        this.#identifyClasses(closure);
        this.#capture(closure, closure.site, closure.environment);
      });
    }
    this.#lexicals.read(batch);
    return true;
  }

  finish(exports: readonly Export[]): void {
    const [nodes, session] = [this.#nodes, this.#session];
    const evaluations = this.privates.finish();
    const markers = new Markers(session, this.#frames);
    const { cells, withObjects, valueIn } = this.variables;
    const linkable = [...cells].flatMap(([{ block }, each]) => (canBeLinked(block) ? [...each.values()] : []));
    noteBorrowedWrites(linkable);
    const classOf = (environment: Environment): Node<FunctionShape> | undefined =>
      this.privates.evaluationOf(environment)?.node;
    const context = { nodes, session, markers, cells, withObjects, valueIn, classOf };
    const scopes = identifyScopes(context, this.#environments.byBlock);
    for (const closure of this.all) {
      const { node, site, environment } = closure;
      node.shape.scope = scopes.get(environment?.block === site.inner ? environment.parent : environment);
      node.shape.strict = blame(node, () => isStrictAround(session, closure, this.#scripts));
    }
    for (const { node, environment } of evaluations) node!.shape.scope ??= scopes.get(environment.parent);
    for (const [environment, own] of cells) {
      const owner = classOf(environment);
      if (owner) for (const cell of own.values()) checkOwnName(cell, owner);
    }
    const scopeOf = (cell: Cell): Node<ScopeShape> => scopes.get(cell.environment) as Node<ScopeShape>;
    const byVariable = groupBy(linkable, ({ variable }) => variable);
    const distinct = [...byVariable.values()].map((same) => same.find(({ writer }) => writer) ?? same[0]!);
    const links = { ...context, scopeOf, cells: distinct.filter((cell) => scopeOf(cell).shape.kind === "scope") };
    linkVariables(links, exports);
    linkArguments(links);
  }

  #isEntrance({ parent }: Node, script: Script): boolean {
    let from = parent;
    for (let steps = 0; from && from.shape.kind !== "function" && steps < STEPS_TO_LOOK_BACK; steps++)
      from = from.parent;
    if (from?.shape.kind === "function" && from.shape.script === script) return false;
    const count = this.#entrances.get(parent) ?? 0;
    this.#entrances.set(parent, count + 1);
    return count < ENTRANCES_PER_HOLDER;
  }

  #identifyClasses(closure: Closure): void {
    for (let environment = closure.environment; environment; environment = environment.parent) {
      const { site, kind } = environment.block;
      if (kind !== "class" || !site!.classParts!.hasPrivateNames) continue;
      const isTheClass = site === closure.site;
      // A method is the easier way in, but where the class has several evaluations it may be a borrowed one.
      const ways = (): Subject[] => {
        const members = isTheClass ? membersOf(closure) : [];
        return this.#environments.runsOnce(closure.script, site!.inner) ? [...members, closure] : [closure, ...members];
      };
      const evaluation = this.privates.identify(environment, ways, closure.node);
      if (!isTheClass) continue;
      if (evaluation.node) throw new Refusal("two evaluations of a class that cannot be told apart", "unsupported");
      evaluation.node = closure.node;
      for (const { isPrivate, key } of site.classParts!.members)
        if (isPrivate) this.#mention(closure, evaluation, key!);
    }
  }

  #capture(closure: Closure, site: Site, start: Environment | undefined): void {
    this.variables.capture(closure, site, start);
    const { variables, hasEval } = usesOf(closure.script, site);
    for (let environment = start; environment; environment = environment.parent) {
      const evaluation = this.privates.evaluationOf(environment);
      if (!evaluation) continue;
      const { block } = environment;
      const names = hasEval
        ? [...block.bindings.keys()]
        : variables.filter((use) => use.block === block).map(({ name }) => name);
      for (const name of names) if (name.startsWith("#")) this.#mention(closure, evaluation, name);
    }
  }

  #mention(closure: Closure, evaluation: Evaluation, name: string): void {
    if (!this.privates.mention(evaluation, name)) return;
    const method = evaluation.slots.get(name);
    if (typeof method === "function") {
      return void evaluation.methods.push(this.#nodes.adopt(method, closure.node, slot(`.${name}`)) as Node);
    }
    // An accessor has no function object that could be reached, so its variables are taken here.
    for (const { key, site } of evaluation.site.classParts!.members) {
      if (key === name && site) this.#capture(closure, site, evaluation.environment);
    }
  }
}
