// Puts the nodes in the order of the output. Whatever a node reaches is complete before it, except within a cycle.
// There, each node is made as a shell first and filled in afterwards.
import { Refusal } from "../errors.ts";
import { isNode, type Node, type Value } from "../closure/graph.ts";
import { pathTo } from "../closure/paths.ts";
import type { Dependencies } from "./dependencies.ts";

export interface Step {
  /** `whole` makes a node that is in no cycle. */
  action: "whole" | "shell" | "fill";
  node: Node;
}

export class Order {
  readonly steps: Step[] = [];
  /** How many times the output refers to each node. */
  readonly uses: Uint32Array;
  /** The number of the step that makes each node, counted from 1. */
  readonly madeAt: Uint32Array;
  readonly #dependencies: Dependencies;
  // Tarjan's algorithm for strongly connected components, without recursion.
  readonly #index: Uint32Array;
  readonly #lowest: Uint32Array;
  readonly #isOpen: Uint8Array;
  readonly #holdsItself: Uint8Array;
  #visited = 0;

  constructor(count: number, dependencies: Dependencies) {
    this.#dependencies = dependencies;
    [this.uses, this.madeAt, this.#index, this.#lowest] = [
      new Uint32Array(count),
      new Uint32Array(count),
      new Uint32Array(count),
      new Uint32Array(count),
    ];
    [this.#isOpen, this.#holdsItself] = [new Uint8Array(count), new Uint8Array(count)];
  }

  /** Adds the steps for a value and for all that it reaches. */
  add(root: Value): void {
    if (!isNode(root)) return;
    this.uses[root.id]!++;
    this.#search(root, 1);
  }

  /** `weight` is what each edge adds to `uses`: nothing when a cycle is searched again. */
  #search(root: Node, weight: number): void {
    if (this.#index[root.id]) return;
    const [index, lowest, isOpen] = [this.#index, this.#lowest, this.#isOpen];
    const [path, edges, finished]: [Node[], Node[], Node[]] = [[], [], []];
    const marks: number[] = [];
    const collect = (value: Value): void => {
      if (!isNode(value)) return;
      edges.push(value);
      this.uses[value.id]! += weight;
    };
    const enter = (node: Node): void => {
      const first = edges.length;
      index[node.id] = lowest[node.id] = ++this.#visited;
      isOpen[node.id] = 1;
      path.push(node);
      marks.push(finished.length, first);
      this.#dependencies.forEach(node, collect);
      this.#dependencies.companionsOf(node)?.forEach((companion) => edges.push(companion));
      reverseFrom(edges, first);
    };
    for (enter(root); path.length > 0;) {
      const node = path[path.length - 1]!;
      if (edges.length > marks[marks.length - 1]!) {
        const next = edges.pop()!;
        if (next === node) this.#holdsItself[node.id] = 1;
        if (!index[next.id]) enter(next);
        else if (isOpen[next.id]) lowest[node.id] = Math.min(lowest[node.id]!, index[next.id]!);
        continue;
      }
      path.pop();
      marks.pop();
      const first = marks.pop()!;
      if (lowest[node.id] !== index[node.id]) {
        const parent = path[path.length - 1]!;
        lowest[parent.id] = Math.min(lowest[parent.id]!, lowest[node.id]!);
        finished.push(node);
      } else if (finished.length === first && !this.#holdsItself[node.id]) this.#make("whole", node);
      else this.#addCycle([...finished.splice(first), node]);
    }
  }

  #make(action: "whole" | "shell", node: Node): void {
    this.#isOpen[node.id] = 0;
    this.madeAt[node.id] = this.steps.push({ action, node });
  }

  // Most cycles pass through a scope. Once that is made, the rest usually has none.
  #addCycle(cycle: readonly Node[]): void {
    const runsCode = cycle.some(({ shape }) => shape.kind === "call" && shape.runsCode);
    const scopes = runsCode
      ? []
      : cycle.filter(
          ({ shape }) => shape.kind === "scope" && this.#isMade(shape.parent) && this.#isMade(shape.withObject),
        );
    if (scopes.length === 0) return this.#addShells(cycle);
    for (const scope of scopes) this.#make("shell", scope);
    cycle.forEach(({ id }) => this.madeAt[id] || (this.#index[id] = 0));
    cycle.toReversed().forEach((node) => this.#search(node, 0));
    for (const node of scopes) this.steps.push({ action: "fill", node });
  }

  // A call that runs the user's code comes after all that can be completed without it.
  #addShells(cycle: readonly Node[]): void {
    const held = new Set<Node>();
    for (const node of cycle) this.#makeShell(node, held);
    let unfilled = cycle;
    if (held.size > 0) {
      unfilled = cycle.filter((node) => {
        let isReady = !held.has(node);
        this.#dependencies.holds(node, (value) => (isReady &&= !held.has(value as Node)));
        if (isReady || (node.shape.kind === "scope" && !held.has(node))) this.steps.push({ action: "fill", node });
        return !isReady;
      });
      for (const node of held) this.#makeShell(node, undefined);
    }
    for (const node of unfilled) this.steps.push({ action: "fill", node });
  }

  /** With `held`, it leaves the calls that run code, and what needs them, in there. */
  #makeShell(start: Node, held: Set<Node> | undefined): void {
    const stack = [start];
    const waiting = new Set<Node>();
    while (stack.length > 0) {
      const node = stack.at(-1)!;
      const missing = this.madeAt[node.id] || held?.has(node) ? undefined : this.#missingFor(node);
      if (
        missing &&
        held &&
        ((node.shape.kind === "call" && node.shape.runsCode) || missing.some((each) => held.has(each)))
      )
        held.add(node);
      else if (missing?.length === 0) this.#make("shell", node);
      else if (missing) {
        if (waiting.has(node))
          throw new Refusal("a value that is needed to make itself", "unsupported").at(pathTo(node));
        waiting.add(node);
        for (const each of missing) stack.push(each);
        continue;
      }
      stack.pop();
    }
  }

  #isMade(value: Value): boolean {
    return !isNode(value) || this.madeAt[value.id]! > 0;
  }

  #missingFor(node: Node): Node[] {
    const missing: Node[] = [];
    const collect = (value: Value): void => {
      if (!this.#isMade(value)) missing.push(value as Node);
    };
    this.#dependencies.needs(node, collect);
    // A built-in reads its options when it is called, so they cannot be filled in later.
    const { parent, shape } = node;
    const isOptions =
      parent?.shape.kind === "call" &&
      parent.shape.isNew &&
      parent.shape.args.includes(node) &&
      typeof node.edge === "object" &&
      node.edge.kind === "slot" &&
      node.edge.label === "";
    if (isOptions && (shape.kind === "object" || shape.kind === "array")) this.#dependencies.holds(node, collect);
    return missing;
  }
}

function reverseFrom(list: unknown[], first: number): void {
  for (let last = list.length - 1; first < last; first++, last--) {
    const item = list[first];
    list[first] = list[last];
    list[last] = item;
  }
}
