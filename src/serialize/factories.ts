// A scope is restored as a real lexical scope: one factory for each block, called once for each of its scopes.
// A factory returns *entries*: the closures of the block, the factories of the blocks inside it, and setters.
import { ensure } from "../collections.ts";
import { type FunctionShape, isNode, type Node, type ScopeShape, type Variable } from "../closure/graph.ts";
import type { Binding, Block, Site } from "../closure/source/model.ts";
import type { Script } from "../closure/source/script.ts";
import { usesOf } from "../closure/source/uses.ts";
import type { Dependencies } from "./dependencies.ts";
import { Namer, toWord } from "./names.ts";
import type { Order } from "./order.ts";
import {
  type FunctionNode,
  isFunctionNode,
  isScopeNode,
  type Origins,
  type ScopeNode,
  standsAlone,
} from "./origins.ts";

export interface FactoryVariable {
  name: string;
  binding: Binding | undefined;
  state: Variable["state"];
  /** Whether it has to be a real `const`, because some code could try to assign it. */
  isConst: boolean;
  /** Whether `eval` has to declare it again, because only such a variable can be deleted. */
  isDeletable: boolean;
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
  /** The variables that a call passes, in source order so that one more does not move the rest. */
  parameters: FactoryVariable[];
  makers: Map<Site, Maker>;
  /** Whether it returns its one closure, with no entries around it. */
  isBare: boolean;
  children: Factory[];
  /** The factories inside it, those of classes too, by block and by how they declare its variables. */
  variants: Map<Block, Map<string, Factory>>;
  /** The entry that gives its late constants their values. */
  initialiserLabel?: string;
  /** The entry for the `arguments` that its parameters are tied to. */
  argumentsLabel?: string;
}

export class Factories {
  readonly roots = new Map<Script, Factory>();
  readonly #ofScope = new Map<Node, Factory>();
  readonly #all: Factory[] = [];
  /** The constants that reached code tries to assign. */
  readonly #assigned = new Set<Binding | undefined>();
  readonly #deleted = new Set<string>();
  readonly #order: Order;
  readonly #dependencies: Dependencies;

  constructor(order: Order, origins: Origins, dependencies: Dependencies) {
    this.#order = order;
    this.#dependencies = dependencies;
    const nodes = order.steps
      .filter(({ action, node }) => action !== "fill" && node.shape.kind !== "object" && node.shape.kind !== "array")
      .map(({ node }) => node);
    for (const site of new Map(nodes.filter(isFunctionNode).map(({ shape }) => [shape.site, shape])).values())
      this.#noteAssignments(site);
    for (const node of nodes) {
      const { shape } = node;
      const origin = origins.of.get(node);
      if (isScopeNode(node)) this.#addScope(node);
      else if (origin?.kind === "declared") this.#label(origin.scope, origin.name, "exposed", origin.name);
      else if (isFunctionNode(node) && !origin) this.#addClosure(node);
      else if (shape.kind === "link") this.#label(shape.scope, shape.name, "link", `link_${shape.name}`);
      else if (shape.kind === "arguments")
        this.of(shape.scope).argumentsLabel ??= this.of(shape.scope).labels.claim("arguments");
    }
    for (const factory of [...this.roots.values(), ...this.#all]) {
      for (const maker of factory.makers.values()) {
        const scopes = new Set(maker.nodes.map(({ shape }) => shape.scope));
        maker.isEager =
          scopes.size === maker.nodes.length && maker.nodes.every(({ shape }) => standsAlone(origins, shape));
      }
      const { variables, makers, children, initialiserLabel, argumentsLabel, scopes } = factory;
      const all = [...variables.values()];
      factory.parameters = inSourceOrder(
        all.filter(({ state, declares, isAlwaysLate }) => state !== "uninitialised" && !declares && !isAlwaysLate),
      );
      const hasOtherEntries =
        children.length > 0 ||
        initialiserLabel ||
        argumentsLabel ||
        all.some(({ setter, link, exposed }) => setter ?? link ?? exposed);
      factory.isBare = scopes.length > 1 && makers.size === 1 && [...makers.values()][0]!.isEager && !hasOtherEntries;
    }
  }

  /** The factory of a scope, or of the inside of a class. */
  of(scope: Node<ScopeShape | FunctionShape>): Factory {
    return ensure(this.#ofScope, scope, () => {
      const { shape } = scope;
      const [block, parent] = shape.kind === "scope" ? [shape.block, shape.parent] : [shape.site.inner, shape.scope];
      const around = this.around(shape.script, parent);
      const variants = ensure(around.variants, block, () => new Map());
      return ensure(variants, isScopeNode(scope) ? this.#variantOf(scope) : "", () => {
        const word = block.parent
          ? `${toWord(block.frame.site?.label ?? "")}Scope`.replace(/^Scope/, "scope")
          : "scope";
        const factory = createFactory(
          shape.script,
          block,
          around,
          shape.kind === "scope" ? around.labels.claim(word) : "",
        );
        this.#all.push(factory);
        if (shape.kind === "scope") around.children.push(factory);
        return factory;
      });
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

  #noteAssignments({ script, site }: FunctionShape): void {
    for (const each of [site, ...(site.classParts?.members.flatMap((member) => member.site ?? []) ?? [])]) {
      for (const { written, block, name, references } of usesOf(script, each).variables) {
        if (written) this.#assigned.add(block?.bindings.get(name));
        if (references.some(({ role }) => role === "deleted")) this.#deleted.add(name);
      }
    }
  }

  #isStrictlyConstant(binding: Binding | undefined): boolean {
    return (
      (binding?.kind === "const" || binding?.kind === "import") &&
      (binding.block.seenByEval || this.#assigned.has(binding))
    );
  }

  /** Scopes of one block share a factory unless it would have to declare their variables differently. */
  #variantOf(scope: ScopeNode): string {
    const { block, variables } = scope.shape;
    let variant = "";
    for (const [name, variable] of variables) {
      const binding = block.bindings.get(name);
      const isLateConstant = this.#isStrictlyConstant(binding) && this.isLate(scope, variable);
      if (variable.state !== "value" || (!binding && block.parent) || isLateConstant)
        variant += `${name} ${variable.state} ${isLateConstant},`;
    }
    return variant;
  }

  #addScope(scope: ScopeNode): void {
    const factory = this.of(scope);
    const { block, variables } = scope.shape;
    factory.scopes.push(scope);
    for (const [name, { state, value }] of variables) {
      if (name === "arguments") continue;
      const binding = block.bindings.get(name);
      const variable = ensure(factory.variables, name, () => ({
        name,
        binding,
        state,
        isConst: state === "value" && this.#isStrictlyConstant(binding),
        isDeletable: !binding && block.parent !== undefined && this.#deleted.has(name),
        isAlwaysLate: true,
      }));
      if (this.#dependencies.isDeclared(scope, name, value)) variable.declares = value as FunctionNode;
      else if (!this.isLate(scope, { value })) variable.isAlwaysLate = false;
      else if (variable.isConst) factory.initialiserLabel ??= factory.labels.claim("initialise");
      else this.#label(scope, name, "setter", `set_${name}`);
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
  return {
    script,
    block,
    parent,
    label,
    labels: new Namer(["__proto__"]),
    scopes: [],
    variables: new Map(),
    parameters: [],
    isBare: false,
    makers: new Map(),
    children: [],
    variants: new Map(),
  };
}

export const inSourceOrder = (variables: FactoryVariable[]): FactoryVariable[] =>
  variables.sort((a, b) => (a.binding?.start ?? -1) - (b.binding?.start ?? -1) || (a.name < b.name ? -1 : 1));

export const lateConstantsOf = ({ variables }: Factory): FactoryVariable[] =>
  [...variables.values()].filter(({ isConst, isAlwaysLate, declares }) => isConst && isAlwaysLate && !declares);

/** One scope's variables are passed by name, which reads well. Many scopes' are passed by position, which is short. */
export const passesByName = ({ scopes }: Factory): boolean => scopes.length === 1;
