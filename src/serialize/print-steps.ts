// Prints the plan's steps. A value with one holder is written where it is held, and the rest get names.
import { isNode, type Node, type Value } from "../closure/graph.ts";
import type { Script } from "../closure/source/script.ts";
import { isEmpty } from "./bodies.ts";
import type { Factory } from "./factories.ts";
import type { Helpers } from "./helpers.ts";
import type { Imports } from "./imports.ts";
import { printJson } from "./json.ts";
import { primitive, quoteJson } from "./literals.ts";
import { type Namer, wordFor } from "./names.ts";
import { isScopeNode, type ScopeNode } from "./origins.ts";
import type { Plan } from "./plan.ts";
import type { Printer } from "./print-code.ts";
import { ValuePrinter } from "./print-values.ts";

// V8 rejects deep literals, and keeps a module's variables on the stack.
const DEEPEST_EXPRESSION = 48;
const MOST_NAMES = 20_000;
const STATEMENTS_PER_FUNCTION = 5_000;
const BUSY_FACTORY = 100;

export class StepPrinter implements Printer {
  readonly rootName: (script: Script) => string;
  readonly factoryNames = new Map<Factory, string>();
  readonly values: ValuePrinter;
  readonly #plan: Plan;
  readonly #namer: Namer;
  readonly #isInline: Uint8Array;
  readonly #names = new Map<Node, string>();
  /** The array that holds the values, where there are too many for variables. */
  readonly #slots: string | undefined;

  constructor(plan: Plan, namer: Namer, helpers: Helpers, imports: Imports, rootName: (script: Script) => string) {
    const count = plan.graph.nodes.length;
    this.rootName = rootName;
    this.values = new ValuePrinter(plan, helpers, imports, this);
    this.#plan = plan;
    this.#namer = namer;
    this.#isInline = new Uint8Array(count);
    this.#slots = this.#chooseInline() > MOST_NAMES ? namer.claim("$values") : undefined;
  }

  value(value: Value, depth: number): string {
    if (!isNode(value)) return primitive(value);
    return this.#isInline[value.id] ? this.#whole(value, depth) : this.#names.get(value)!;
  }

  /** The statements for the steps from `start` up to `end`. */
  statements(start: number, end: number): string[] {
    const { order, origins, bodies } = this.#plan;
    const statements: string[] = [];
    for (let index = start; index < end; index++) {
      const { action, node } = order.steps[index]!;
      if (this.#isInline[node.id] || (order.uses[node.id] === 0 && origins.of.has(node) && isEmpty(bodies.of(node))))
        continue;
      if (action === "fill") {
        const isMade = (value: Value): boolean => !isNode(value) || order.madeAt[value.id]! <= index;
        for (const statement of this.values.fill(node, this.#names.get(node)!, isMade)) statements.push(statement);
        continue;
      }
      const text = action === "whole" ? this.#whole(node, 0) : this.values.shell(node, 0);
      const name = this.#slots ? `${this.#slots}[${this.#names.size}]` : this.#namer.claim(`${wordFor(node)}$`);
      this.#names.set(node, name);
      statements.push(`${this.#slots ? "" : "const "}${name} = ${text};`);
      if (isScopeNode(node) && !this.#slots) this.#nameBusyFactories(node, name, statements);
    }
    return this.#slots ? inFunctions(statements) : statements;
  }

  get preamble(): string[] {
    return this.#slots ? [`const ${this.#slots} = [];`] : [];
  }

  // Code that runs once is never optimised, so there each look-up of a factory costs as much as its call.
  #nameBusyFactories(scope: ScopeNode, name: string, statements: string[]): void {
    const { scopes, children } = this.#plan.factories.of(scope);
    if (scopes.length > 1) return;
    for (const child of children.filter((each) => each.scopes.length >= BUSY_FACTORY)) {
      this.factoryNames.set(child, this.#namer.claim(`${child.label}$`));
      statements.push(`const ${this.factoryNames.get(child)} = ${name}.${child.label};`);
    }
  }

  #whole(node: Node, depth: number): string {
    return this.#plan.dependencies.jsonTrees.has(node)
      ? `JSON.parse(${quoteJson(printJson(node))})`
      : this.values.whole(node, depth);
  }

  /** Gives the number of nodes that need a name. */
  #chooseInline(): number {
    const { order, dependencies, stampingClasses } = this.#plan;
    const isInline = this.#isInline;
    const depths = new Uint8Array(isInline.length);
    let [deepest, named] = [0, 0];
    const note = (value: Value): void => {
      if (isNode(value)) deepest = Math.max(deepest, depths[value.id]!);
    };
    for (const { action, node } of order.steps) {
      if (action === "shell") named++;
      if (action !== "whole") continue;
      const { shape, id } = node;
      deepest = 0;
      dependencies.forEach(node, note);
      // A key can be written twice: as a placeholder, and where it is filled in.
      const mustRunOnce =
        (shape.kind === "symbol" && !shape.isRegistered) ||
        (shape.kind === "buffer" && shape.isDetached) ||
        (shape.kind === "call" && shape.runsCode) ||
        (shape.kind === "function" && (stampingClasses.has(node) || shape.site.classParts?.hasPrivateNames));
      if (shape.kind === "named" || (order.uses[id] === 1 && !mustRunOnce && deepest < DEEPEST_EXPRESSION)) {
        isInline[id] = 1;
        depths[id] = deepest + 1;
      } else named++;
    }
    return named;
  }
}

function inFunctions(statements: readonly string[]): string[] {
  const functions: string[] = [];
  for (let start = 0; start < statements.length; start += STATEMENTS_PER_FUNCTION) {
    functions.push(`(() => {\n${statements.slice(start, start + STATEMENTS_PER_FUNCTION).join("\n")}\n})();`);
  }
  return functions;
}
