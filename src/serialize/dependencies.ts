// What each node needs in order to be made, and what it holds once it is complete.
import { append } from "../collections.ts";
import { type FunctionShape, isNode, type Node, type ScopeShape, type Value } from "../closure/graph.ts";
import { usesOf } from "../closure/source/uses.ts";
import { type Bodies, isEmpty } from "./bodies.ts";
import { type FunctionNode, type Origins, parentScopeOf } from "./origins.ts";

export type Collect = (value: Value) => void;

/** The `arguments` object that an arrow has from around it. */
export function lexicalArguments({ script, site, scope }: FunctionShape): { value: Value } | undefined {
  if (!usesOf(script, site).borrowsArguments) return undefined;
  for (; scope; scope = parentScopeOf(scope)) {
    const variable = scope.shape.kind === "scope" ? scope.shape.variables.get("arguments") : undefined;
    if (variable) return variable;
  }
  return undefined;
}

export class Dependencies {
  /** The nodes that are written as JSON, with all that they hold. */
  readonly jsonTrees = new Set<Node>();
  readonly #origins: Origins;
  readonly #bodies: Bodies;
  readonly #companions = new Map<Node, Node[]>();

  constructor(origins: Origins, bodies: Bodies) {
    this.#origins = origins;
    this.#bodies = bodies;
    const attended = new Set<Node>();
    const makerOf = (node: Node): Node | undefined => {
      const origin = origins.of.get(node);
      return (
        origin && (origin.kind === "declared" ? origin.scope : origin.kind === "member" ? origin.holder : origin.owner)
      );
    };
    for (const [part, origin] of origins.of) {
      // A method is read from its holder before that is changed.
      if (isEmpty(bodies.of(part)) && (origin.kind !== "member" || isEmpty(bodies.of(origin.holder)))) continue;
      for (let node = part, maker = makerOf(node); maker && !attended.has(node); node = maker, maker = makerOf(node)) {
        attended.add(node);
        append(this.#companions, maker, node);
      }
    }
  }

  /** What is born with the node and needs work, whether or not anything refers to it. */
  companionsOf = (node: Node): readonly Node[] | undefined => this.#companions.get(node);

  /** Whether a scope's factory makes the variable's function itself. */
  isDeclared(scope: Node, name: string, value: Value): boolean {
    const origin = isNode(value) ? this.#origins.of.get(value) : undefined;
    return origin?.kind === "declared" && origin.scope === scope && origin.name === name;
  }

  /** The variables that are handed to a scope's factory. `arguments` goes to each arrow instead. */
  forEachInput(scope: Node<ScopeShape>, take: (value: Value, name: string) => void): void {
    scope.shape.variables.forEach(({ state, value }, name) => {
      if (state !== "uninitialised" && name !== "arguments" && !this.isDeclared(scope, name, value)) take(value, name);
    });
  }

  /** All that a node refers to. */
  forEach(node: Node, collect: Collect): void {
    this.needs(node, collect);
    this.holds(node, collect);
  }

  /** What must exist before the node can. These never form a cycle. */
  needs(node: Node, collect: Collect): void {
    const { shape, extras } = node;
    if (extras?.privates) for (const { owner, isInstance } of extras.privates) if (isInstance) collect(owner);
    const origin = shape.kind === "object" || shape.kind === "function" ? this.#origins.of.get(node) : undefined;
    if (origin?.kind === "member") return [origin.holder, origin.key].forEach(collect);
    if (origin) return collect(origin.kind === "declared" ? origin.scope : origin.owner);
    switch (shape.kind) {
      case "call":
        if (typeof shape.callee !== "string") collect(shape.callee);
        return shape.args.forEach(collect);
      case "function":
        return this.#functionNeeds(node as FunctionNode, collect);
      case "scope":
        collect(shape.parent);
        return collect(shape.withObject);
      case "link":
      case "arguments":
        return collect(shape.scope);
      case "named":
        return shape.path.forEach(({ key }) => collect(key));
      case "object":
      case "array":
      case "collection":
      case "symbol":
      case "buffer":
    }
  }

  /** What can be put in afterwards, which is how every cycle is closed. */
  holds(node: Node, collect: Collect): void {
    if (this.jsonTrees.has(node)) return;
    const { shape } = node;
    const { prototype, properties, extras } = this.#bodies.of(node);
    if (typeof prototype === "object") collect(prototype);
    if (shape.kind === "array") shape.elements.forEach(collect);
    else if (shape.kind === "collection") for (const entry of shape.entries) entry.forEach(collect);
    else if (shape.kind === "scope") this.forEachInput(node as Node<ScopeShape>, collect);
    for (let index = 0; index < properties.length; index++) {
      const { key, value, setter } = properties[index]!;
      if (typeof key !== "string") collect(key);
      collect(value);
      if (setter) collect(setter);
    }
    if (!extras) return;
    extras.missing?.forEach(collect);
    for (const { method, args } of extras.steps ?? []) [method, ...args].forEach(collect);
    for (const { owner, fields } of extras.privates ?? []) [owner, ...fields.values()].forEach(collect);
  }

  #functionNeeds(node: FunctionNode, collect: Collect): void {
    const { scope, lexical, classState } = node.shape;
    collect(scope);
    collect(lexicalArguments(node.shape)?.value);
    if (lexical) [lexical.receiver, lexical.home, lexical.newTarget].forEach(collect);
    if (classState) [this.#bodies.parents.get(node), ...this.#bodies.computedKeys(node)].forEach(collect);
  }
}
