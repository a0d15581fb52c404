// A scope is restored as a real lexical scope: one factory for each block, called once for each of its scopes.
// A factory returns *entries*: the closures of the block, the factories of the blocks inside it, and setters.
import { ensure } from "../collections.ts";
import { Refusal } from "../errors.ts";
import { type FunctionShape, isNode, type Node, type ScopeShape, type Variable } from "../closure/graph.ts";
import { pathThrough } from "../closure/paths.ts";
import type { Binding, Block, Site } from "../closure/source/model.ts";
import type { Script } from "../closure/source/script.ts";
import type { Dependencies } from "./dependencies.ts";
import { Namer, toWord } from "./names.ts";
import type { Order } from "./order.ts";
import { type FunctionNode, isFunctionNode, isScopeNode, type Origins, type ScopeNode, standsAlone } from "./origins.ts";

export interface FactoryVariable {
  name: string;
  binding: Binding | undefined;
  state: Variable["state"];
  /** The function that the factory declares under this name. */
  declares?: FunctionNode;
  /** Whether every scope gets its value only after it is made. */
  isAlwaysLate: boolean;
  /** The labels of its entries. */
  setter?: string;
  link?: string;
  exposed?: string;
}

export interface Maker {
  label: string;
  /** Every closure that it makes. */
  nodes: FunctionNode[];
  /** Whether the entry is the closure itself, because no scope has two. Otherwise it is a function that makes one. */
  isEager: boolean;
}

export interface Factory {
  script: Script;
  /** Undefined for the entries that close over nothing. */
  block: Block | undefined;
  parent: Factory | undefined;
  label: string;
  labels: Namer;
  scopes: ScopeNode[];
  variables: Map<string, FactoryVariable>;
  makers: Map<Site, Maker>;
  children: Factory[];
  /** The entry for the `arguments` that its parameters are tied to. */
  argumentsLabel?: string;
}

export class Factories {
  readonly roots = new Map<Script, Factory>();
  /** For each class with private names, the factory of what is inside it. */
  readonly #byBlock = new Map<Block, Factory>();
  readonly #order: Order;
  readonly #dependencies: Dependencies;

  constructor(order: Order, origins: Origins, dependencies: Dependencies) {
    this.#order = order;
    this.#dependencies = dependencies;
    const nodes = order.steps.filter(({ action, node }) => action !== "fill" && node.shape.kind !== "object" && node.shape.kind !== "array").map(({ node }) => node);
    for (const node of nodes) {
      const { shape } = node;
      const origin = origins.of.get(node);
      if (isScopeNode(node)) this.#addScope(node);
      else if (origin?.kind === "declared") this.#label(origin.scope, origin.name, "exposed", origin.name);
      else if (isFunctionNode(node) && !origin) this.#addClosure(node);
      else if (shape.kind === "link") this.#label(shape.scope, shape.name, "link", `link_${shape.name}`);
      else if (shape.kind === "arguments") this.of(shape.scope).argumentsLabel ??= this.of(shape.scope).labels.claim("arguments");
    }
    for (const factory of [...this.roots.values(), ...this.#byBlock.values()]) {
      for (const maker of factory.makers.values()) {
        const scopes = new Set(maker.nodes.map(({ shape }) => shape.scope));
        maker.isEager = scopes.size === maker.nodes.length && maker.nodes.every(({ shape }) => standsAlone(origins, shape));
      }
    }
  }

  /** The factory of a scope, or of the inside of a class. */
  of(scope: Node<ScopeShape | FunctionShape>): Factory {
    const { shape } = scope;
    const [block, parent] = shape.kind === "scope" ? [shape.block, shape.parent] : [shape.site.inner, shape.scope];
    return ensure(this.#byBlock, block, () => {
      const around = this.around(shape.script, parent);
      const word = block.parent ? `${toWord(block.frame.site?.label ?? "")}Scope`.replace(/^Scope/, "scope") : "scope";
      const factory = createFactory(shape.script, block, around, shape.kind === "scope" ? around.labels.claim(word) : "");
      if (shape.kind === "scope") around.children.push(factory);
      return factory;
    });
  }

  around(script: Script, scope: Node<ScopeShape | FunctionShape> | undefined): Factory {
    return scope ? this.of(scope) : ensure(this.roots, script, () => createFactory(script, undefined, undefined, ""));
  }

  makerOf({ shape: { script, scope, site } }: FunctionNode): Maker {
    return this.around(script, scope).makers.get(site)!;
  }

  /** Whether a variable's value does not exist yet when its scope is made. */
  isLate(scope: Node, { value }: Pick<Variable, "value">): boolean {
    return isNode(value) && this.#order.madeAt[value.id]! > this.#order.madeAt[scope.id]!;
  }

  #addScope(scope: ScopeNode): void {
    const factory = this.of(scope);
    const { script, block, variables } = scope.shape;
    factory.scopes.push(scope);
    for (const [name, { state, value }] of variables) {
      if (name === "arguments") continue;
      const variable = ensure(factory.variables, name, () => ({ name, binding: block.bindings.get(name), state, isAlwaysLate: true }));
      if (variable.state !== state) {
        const refusal = new Refusal("a variable that is initialised in only some of its scopes", "unsupported", "Serialize after its declaration has run.");
        throw refusal.at(pathThrough(scope.parent, { kind: "variable", name, script }));
      }
      if (this.#dependencies.isDeclared(scope, name, value)) variable.declares = value as FunctionNode;
      else if (this.isLate(scope, { value })) this.#label(scope, name, "setter", `set_${name}`);
      else variable.isAlwaysLate = false;
    }
  }

  #label(scope: ScopeNode, name: string, role: "setter" | "link" | "exposed", wanted: string): void {
    const { variables, labels } = this.of(scope);
    variables.get(name)![role] ??= labels.claim(role === "exposed" ? wanted : toWord(wanted));
  }

  #addClosure(node: FunctionNode): void {
    const { script, scope, site } = node.shape;
    const { makers, labels } = this.around(script, scope);
    const label = (): string => labels.claim(site.label?.replace(/^#/, "") || "anonymous");
    ensure(makers, site, () => ({ label: label(), nodes: [], isEager: false })).nodes.push(node);
    if (site.classParts?.hasPrivateNames) this.of(node);
  }
}

function createFactory(script: Script, block: Block | undefined, parent: Factory | undefined, label: string): Factory {
  return { script, block, parent, label, labels: new Namer(["__proto__"]), scopes: [], variables: new Map(), makers: new Map(), children: [] };
}

/** The variables that a call of the factory passes, in source order so that one more does not move the rest. */
export function parametersOf({ variables }: Factory): FactoryVariable[] {
  return inSourceOrder([...variables.values()].filter(({ state, declares, isAlwaysLate }) => state !== "uninitialised" && !declares && !isAlwaysLate));
}

export const inSourceOrder = (variables: FactoryVariable[]): FactoryVariable[] =>
  variables.sort((a, b) => (a.binding?.start ?? -1) - (b.binding?.start ?? -1) || (a.name < b.name ? -1 : 1));

/** One scope's variables are passed by name, which reads well. Many scopes' are passed by position, which is short. */
export const passesByName = ({ scopes }: Factory): boolean => scopes.length === 1;
