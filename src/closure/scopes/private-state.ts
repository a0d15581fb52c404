// Private fields, methods and brands. A probe gets the engine's key for each private name, which tells both which
// evaluation of a class a closure belongs to, and which objects that evaluation has stamped.
import { types } from "node:util";
import { append, ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { privateKeysOf } from "../../v8/natives.ts";
import { hiddenSlot, NO_ANSWER } from "../../v8/probe.ts";
import { type FunctionShape, isNode, type Node, type PrivateState } from "../graph.ts";
import { blame, type Nodes } from "../nodes.ts";
import { pathTo, slot } from "../paths.ts";
import type { Block, Member, Site } from "../source/model.ts";
import { inertArguments } from "../source/parameters.ts";
import { isAt } from "../source/script.ts";
import type { Environment, Environments, Subject } from "./environments.ts";
import type { Frames } from "./frames.ts";

/** One evaluation of a class that has private names. */
export interface Evaluation {
  site: Site;
  environment: Environment;
  /** The key of each field and of the brand, and the function of each method. */
  slots: Map<string, unknown>;
  mentioned: Set<string>;
  methods: Node[];
  /** The first closure that was found in it. */
  foundBy: Node;
  node?: Node<FunctionShape>;
}

const BRAND = ".brand";
const UNKNOWN = "Give its constructor plain parameters, or have the value rebuilt at load with `replace`.";

export class PrivateStates {
  readonly #nodes: Nodes;
  readonly #frames: Frames;
  readonly #environments: Environments;
  readonly #byEnvironment = new Map<Environment, Evaluation>();
  /** By each value in their slots, and by their site where the class has one evaluation. */
  readonly #byToken = new Map<unknown, Evaluation>();
  readonly #holders = new Map<symbol, Node[]>();
  readonly #wanted = new Map<symbol, { evaluation: Evaluation; name: string }>();
  readonly #fields = new Map<Node, Map<Evaluation, PrivateState["fields"]>>();

  constructor(nodes: Nodes, frames: Frames, environments: Environments) {
    this.#nodes = nodes;
    this.#frames = frames;
    this.#environments = environments;
  }

  /** Notes the private keys of an object that is copied, and gives them. */
  noteObject(node: Node, object: object): symbol[] {
    const keys = privateKeysOf(object);
    for (const key of keys) {
      append(this.#holders, key, node);
      if (this.#wanted.has(key)) this.#readField(node, key);
    }
    return keys;
  }

  evaluationOf = (environment: Environment): Evaluation | undefined => this.#byEnvironment.get(environment);

  /** Finds the evaluation that `environment` is, by entering the first of `ways` that can be entered. */
  identify(environment: Environment, ways: () => readonly Subject[], foundBy: Node): Evaluation {
    const site = environment.block.site!;
    const isOnly = this.#environments.runsOnce(environment.script, site.inner);
    const known = this.#byEnvironment.get(environment) ?? (isOnly ? this.#byToken.get(site) : undefined);
    const evaluation =
      known && known.slots.size >= slotNames(site).length
        ? known
        : this.#learn(environment, isOnly, ways(), foundBy, known);
    this.#byEnvironment.set(environment, evaluation);
    return evaluation;
  }

  #learn(
    environment: Environment,
    isOnly: boolean,
    ways: readonly Subject[],
    foundBy: Node,
    known: Evaluation | undefined,
  ): Evaluation {
    const site = environment.block.site!;
    const slots = slotNames(site).length > 0 ? this.#readSlots(site, ways) : this.#readClass(site, ways);
    if (
      slots.size === 0 &&
      !isOnly &&
      !known &&
      site.classParts!.members.some((member) => member.site ?? member.initialiser)
    ) {
      throw new Refusal("a class whose private names cannot be read", "unsupported", UNKNOWN);
    }
    const tokens = isOnly ? [site, ...slots.values()] : [...slots.values()];
    const evaluation = known ??
      tokens.map((token) => this.#byToken.get(token)).find(Boolean) ?? {
        site,
        environment,
        slots: new Map(),
        mentioned: new Set<string>(),
        methods: [],
        foundBy,
      };
    for (const token of tokens) this.#byToken.set(token, evaluation);
    for (const [name, value] of slots) {
      if (evaluation.slots.has(name)) continue;
      evaluation.slots.set(name, value);
      if (evaluation.mentioned.delete(name)) this.mention(evaluation, name);
    }
    return evaluation;
  }

  /** Notes that reached code uses a private name, and says whether that is news. */
  mention(evaluation: Evaluation, name: string): boolean {
    if (evaluation.mentioned.has(name)) return false;
    evaluation.mentioned.add(name);
    const key = evaluation.slots.get(name);
    if (typeof key !== "symbol") return true;
    this.#wanted.set(key, { evaluation, name });
    for (const node of this.#holders.get(key) ?? []) this.#readField(node, key);
    return true;
  }

  /** Makes a node for each class that was not reached itself, and gives each object its private state. */
  finish(): Evaluation[] {
    const evaluations = [...new Set(this.#byEnvironment.values())];
    const owners = new Map<unknown, Evaluation>();
    for (const evaluation of evaluations) {
      const { site, environment, foundBy, slots } = evaluation;
      const classState = { isReached: false, fieldKeys: [], privateMethods: [] };
      evaluation.node ??= this.#nodes.create(
        {
          kind: "function",
          script: environment.script,
          site,
          scope: undefined,
          strict: true,
          plainName: undefined,
          lexical: undefined,
          classState,
        },
        foundBy,
      );
      evaluation.node.shape.classState!.privateMethods = evaluation.methods;
      const isUnread = (name: string): boolean =>
        slotNames(site).includes(name) &&
        !slots.has(name) &&
        [...this.#holders.keys()].some(({ description }) => description === name);
      if ([...evaluation.mentioned].some(isUnread))
        throw new Refusal("a class whose private names cannot be read", "unsupported", UNKNOWN).at(pathTo(foundBy));
      for (const value of slots.values()) if (typeof value === "symbol") owners.set(value, evaluation);
    }
    for (const node of new Set([...this.#holders].flatMap(([key, holders]) => (owners.has(key) ? holders : [])))) {
      blame(node, () => this.#assign(node, owners));
    }
    return evaluations;
  }

  #assign(node: Node, owners: ReadonlyMap<unknown, Evaluation>): void {
    const keys = privateKeysOf(this.#nodes.liveValue(node) as object);
    const privates: PrivateState[] = [];
    for (const evaluation of new Set(keys.map((key) => owners.get(key)))) {
      if (!evaluation) continue;
      const { site, slots, node: owner } = evaluation;
      const instanceKeys = slotNames(site, false)
        .map((name) => slots.get(name))
        .filter((key) => typeof key === "symbol");
      const held = instanceKeys.filter((key) => keys.includes(key)).length;
      if (held > 0 && held < instanceKeys.length)
        throw new Refusal("an object whose constructor has not given it all its private fields");
      if (held > 0) this.#prepareStamping(node, owner!);
      privates.push({
        owner: owner!,
        isInstance: held > 0,
        fields: this.#fields.get(node)?.get(evaluation) ?? new Map(),
      });
    }
    (node.extras ??= {}).privates = privates;
  }

  #prepareStamping(node: Node, { shape: { site, classState } }: Node<FunctionShape>): void {
    if (classState!.isReached && !inertArguments(site.classParts!.ctor?.parameters ?? [])) {
      throw new Refusal("an instance whose constructor has a computed key in its parameters", "unsupported", UNKNOWN);
    }
    const { shape } = node;
    const fields = site.classParts!.members.filter(
      (each) => each.kind === "field" && !each.isStatic && !each.isPrivate,
    );
    if (fields.length === 0 || shape.kind !== "call" || !types.isProxy(this.#nodes.liveValue(node))) return;
    const target = isNode(shape.args[0]) ? (this.#nodes.liveValue(shape.args[0]) as object) : undefined;
    const isOpen = (key: string | undefined): boolean =>
      Reflect.getOwnPropertyDescriptor(target!, key!)?.configurable ?? Reflect.isExtensible(target!);
    if (!target || types.isProxy(target) || !fields.every(({ key }) => isOpen(key)))
      throw new Refusal("a proxy with private fields whose target is locked, or is a proxy too");
    node.shape = { ...shape, callee: "stampableProxy", isNew: false };
  }

  #readField(node: Node, key: symbol): void {
    const { evaluation, name } = this.#wanted.get(key)!;
    const value = (this.#nodes.liveValue(node) as Record<symbol, unknown>)[key];
    const fields = ensure(
      ensure(this.#fields, node, () => new Map()),
      evaluation,
      () => new Map(),
    );
    fields.set(name, this.#nodes.visit(value, node, slot(`.${name}`)));
  }

  /** With only static accessors there is no key. V8 then keeps the class itself, under its name or ".". */
  #readClass(site: Site, ways: readonly Subject[]): Map<string, unknown> {
    const own = ways.find((way) => way.site === site);
    const [fn] = own ? [own.fn] : this.#frames.evaluate(ways.slice(0, 1), hiddenSlot(site.name ?? "."));
    return new Map(typeof fn === "function" && isAt(fn, ways[0]!.script, site) ? [["class", fn]] : []);
  }

  #readSlots(site: Site, ways: readonly Subject[]): Map<string, unknown> {
    for (const way of ways) {
      const names = slotNames(site).filter((name) => !isShadowed(name, way.site, site.inner));
      const [answer] = names.length > 0 ? this.#frames.evaluate([way], `[${names.map(hiddenSlot).join(", ")}]`) : [];
      if (answer && answer !== NO_ANSWER)
        return new Map(names.map((name, index) => [name, (answer as unknown[])[index]]));
    }
    // A class with nowhere to stop shows its keys on itself and on a new instance.
    const own = ways.find((way) => way.site === site);
    const instance = own && this.#frames.blankInstance(own);
    const keys = instance ? [...privateKeysOf(instance), ...privateKeysOf(own.fn)] : [];
    return new Map(keys.map((key) => [key.description?.startsWith("#") ? key.description : BRAND, key]));
  }
}

const hasBrand = ({ classParts }: Site): boolean =>
  classParts!.members.some((member) => member.isPrivate && !member.isStatic && member.site);

// An accessor's slot holds an engine object that JavaScript must never touch.
function slotNames(site: Site, withStatic = true): string[] {
  const isSlot = ({ isPrivate, isStatic, kind }: Member): boolean =>
    isPrivate && (withStatic || !isStatic) && kind !== "get" && kind !== "set";
  return [...site.classParts!.members.filter(isSlot).map(({ key }) => key!), ...(hasBrand(site) ? [BRAND] : [])];
}

function isShadowed(name: string, from: Site, target: Block): boolean {
  for (let block = from.inner; block !== target; block = block.parent!) {
    if (block.kind === "class" && (name === BRAND ? hasBrand(block.site!) : block.bindings.has(name))) return true;
  }
  return false;
}
