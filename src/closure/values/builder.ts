// Turns routes and recipes into nodes.
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import type { Access, NamedShape, Node, Value } from "../graph.ts";
import type { Host } from "../host/host.ts";
import type { Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { isObject, nameOf } from "../reflect.ts";
import type { Route } from "../routes.ts";
import type { Recipe } from "./recipe.ts";
import { readProperties } from "./properties.ts";

export function namedShape(nodes: Nodes, node: Node, route: Route): NamedShape {
  const path: Access[] = [];
  for (let step = route; step.parent; step = step.parent)
    path.unshift({ key: nodes.key(step.key, node), part: step.part });
  return { kind: "named", root: route.root, path };
}

const spellings = new WeakMap<Route, string>();

function spellingOf(route: Route): string {
  const { parent, root, part, key } = route;
  return ensure(spellings, route, () =>
    parent ? `${spellingOf(parent)} ${part} ${String(key)}` : JSON.stringify(root),
  );
}

/** Makes nodes from recipes, and compares built-ins across realms. */
export class Builder {
  readonly #nodes: Nodes;
  readonly #host: Host;

  constructor(nodes: Nodes, host: Host) {
    this.#nodes = nodes;
    this.#host = host;
  }

  /** Records the object's prototype, unless it is the one that its shape gives. */
  readPrototype(node: Node, object: object, given: object | null): void {
    const prototype = Reflect.getPrototypeOf(object);
    const isGiven =
      prototype === given || (prototype !== null && given !== null && this.#isSameBuiltIn(prototype, given));
    node.prototype = isGiven ? undefined : (this.#nodes.adopt(prototype, node, slot(".__proto__")) as Node | null);
  }

  /** Gives the node the recipe's shape and nothing else. */
  shape(node: Node, { callee, args, prototype, labels }: Recipe): void {
    const nodes = this.#nodes;
    const capture = (value: unknown, index: number): Value =>
      labels?.[index] ? nodes.visit(value, node, slot(labels[index])) : nodes.adopt(value, node);
    node.shape = {
      kind: "call",
      callee: typeof callee === "string" ? callee : this.#builtIn(callee, node),
      args: args.map(capture),
      isNew: typeof callee !== "string" && prototype === undefined,
      runsCode: false,
    };
  }

  follow(node: Node, value: object, recipe: Recipe): void {
    const { callee, prototype, steps, keys = Reflect.ownKeys(value), missing } = recipe;
    const nodes = this.#nodes;
    this.shape(node, recipe);
    if (steps?.length) {
      (node.extras ??= {}).steps = steps.map(([method, ...args]) => ({
        method: this.#builtIn(method, node),
        args: args.map((argument) => nodes.visit(argument, node, slot(`.${nameOf(method)}(…)`))),
      }));
    }
    if (missing?.length) (node.extras ??= {}).missing = missing.map((key) => nodes.key(key, node));
    readProperties(nodes, node, value, keys);
    this.readPrototype(node, value, prototype === undefined ? ((callee as Function).prototype as object) : prototype);
  }

  /** A node for a built-in that is wanted once the walk has ended. */
  nameBuiltIn(value: object, parent: Node): Node {
    return this.#nodes.create(namedShape(this.#nodes, parent, this.#host.routeTo(value)!), parent);
  }

  #builtIn(fn: Function, parent: Node): Node {
    if (!isObject(fn)) throw new Refusal("a built-in that this version of Node lacks", "unsupported");
    return this.#nodes.adopt(fn, parent) as Node;
  }

  #isSameBuiltIn(a: object, b: object): boolean {
    const [first, second] = [this.#host.routeTo(a), this.#host.routeTo(b)];
    return first !== undefined && second !== undefined && spellingOf(first) === spellingOf(second);
  }
}
