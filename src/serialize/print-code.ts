// Expressions that get a function or a scope from the factories.
import type { Node, Value } from "../closure/graph.ts";
import { inertArguments } from "../closure/source/parameters.ts";
import type { Script } from "../closure/source/script.ts";
import { lexicalArguments } from "./dependencies.ts";
import { type Factory, lateConstantsOf, passesByName } from "./factories.ts";
import type { Helpers } from "./helpers.ts";
import { access, block, propertyName } from "./literals.ts";
import type { FunctionNode, Origin, ScopeNode } from "./origins.ts";
import type { Plan } from "./plan.ts";
import { type MakerParameter, makerParameters, takesReceiver } from "./print-factories.ts";

export interface Printer {
  value(value: Value, depth: number): string;
  rootName(script: Script): string;
  /** The factories that have a variable of their own. */
  factoryNames: ReadonlyMap<Factory, string>;
}

export class CodePrinter {
  readonly #plan: Plan;
  readonly #helpers: Helpers;
  readonly #print: Printer;
  readonly #setVariables = new Map<Node, Set<string>>();

  constructor(plan: Plan, helpers: Helpers, printer: Printer) {
    this.#plan = plan;
    this.#helpers = helpers;
    this.#print = printer;
  }

  /** The entries of a scope, of the inside of a class, or of a script. */
  entries(script: Script, scope: Node | undefined, depth: number): string {
    if (!scope) return this.#print.rootName(script);
    const text = this.#print.value(scope, depth);
    return scope.shape.kind === "scope" ? text : `${this.#helpers.use("inside")}.get(${text})`;
  }

  scope(node: ScopeNode, depth: number): string {
    const { factories } = this.#plan;
    const { script, parent, variables, withObject, block: source } = node.shape;
    const factory = factories.of(node);
    const callee = this.#print.factoryNames.get(factory) ?? this.entries(script, parent, depth) + access(factory.label);
    if (source.kind === "with")
      return `${callee}(${withObject ? this.#print.value(withObject, depth) : "{ __proto__: null }"})`;
    const valueOf = (name: string, at: number): string => {
      const variable = variables.get(name);
      return this.#print.value(variable && !factories.isLate(node, variable) ? variable.value : undefined, at);
    };
    const { parameters } = factory;
    if (!passesByName(factory) || parameters.length === 0)
      return `${callee}(${parameters.map(({ name }) => valueOf(name, depth)).join(", ")})`;
    return `${callee}(${block(
      "{",
      parameters.map(({ name }) => `${propertyName(name)}: ${valueOf(name, depth + 1)}`),
      "}",
      depth,
    )})`;
  }

  /** Statements that set the variables whose values have been made since the scope was. */
  lateVariables(node: ScopeNode, name: string, isMade: (value: Value) => boolean): string[] {
    const { factories, dependencies } = this.#plan;
    const done = this.#setVariables.get(node) ?? new Set<string>();
    this.#setVariables.set(node, done);
    const factory = factories.of(node);
    const statements: string[] = [];
    dependencies.forEachInput(node, (value, variable) => {
      const { setter } = factory.variables.get(variable)!;
      if (!setter || !factories.isLate(node, { value }) || !isMade(value) || done.has(variable)) return;
      done.add(variable);
      statements.push(`${name}.${setter}(${this.#print.value(value, 0)});`);
    });
    const constants = lateConstantsOf(factory).map(
      (each) => [each.name, node.shape.variables.get(each.name)!.value] as const,
    );
    if (constants.length === 0 || !constants.every(([, value]) => isMade(value))) return statements;
    const items = constants.map(([variable, value]) => `${propertyName(variable)}: ${this.#print.value(value, 1)}`);
    return [...statements, `${name}.${factory.initialiserLabel}(${block("{", items, "}", 0)});`];
  }

  /** A link to a variable of the scope, or its `arguments`. */
  partOfScope(scope: ScopeNode, name: string | undefined, depth: number): string {
    const { variables, argumentsLabel } = this.#plan.factories.of(scope);
    return `${this.#print.value(scope, depth)}.${name === undefined ? argumentsLabel : variables.get(name)!.link}`;
  }

  closure(node: FunctionNode, depth: number): string {
    const maker = this.#plan.factories.makerOf(node);
    const { script, scope, lexical } = node.shape;
    if (scope && this.#plan.factories.of(scope).isBare) return this.#print.value(scope, depth);
    const entry = this.entries(script, scope, depth) + access(maker.label);
    if (maker.isEager) return entry;
    const args = makerParameters(this.#plan, maker).map((parameter) => this.#argument(node, parameter, depth));
    return takesReceiver(maker)
      ? `${entry}.call(${[this.#print.value(lexical!.receiver, depth), ...args].join(", ")})`
      : `${entry}(${args.join(", ")})`;
  }

  /** Reads something that was born with another node. */
  part(origin: Origin, depth: number): string {
    const value = (each: Value): string => this.#print.value(each, depth);
    switch (origin.kind) {
      case "declared":
        return value(origin.scope) + access(this.#plan.factories.of(origin.scope).variables.get(origin.name)!.exposed!);
      case "prototype":
        return `${value(origin.owner)}.prototype`;
      case "member":
        if (origin.part !== "value")
          return `Object.getOwnPropertyDescriptor(${value(origin.holder)}, ${value(origin.key)}).${origin.part}`;
        return value(origin.holder) + (typeof origin.key === "string" ? access(origin.key) : `[${value(origin.key)}]`);
      case "private-method": {
        const { owner, member } = origin;
        const holder = member.isStatic
          ? value(owner)
          : this.stamp(owner.shape.site.classParts!.heritage ? "{}" : "null", owner, true);
        return `${this.entries(owner.shape.script, owner, depth)}${access(member.key!)}(${holder})`;
      }
    }
  }

  /** `object` is `null` for a base class, which makes its own. */
  stamp(object: string, owner: FunctionNode, keepsFields: boolean): string {
    const args = JSON.stringify(inertArguments(owner.shape.site.classParts!.ctor?.parameters ?? []) ?? []);
    return `${this.#helpers.use("stamp")}(${object}, ${this.#print.value(owner, 0)}, ${args}, ${keepsFields})`;
  }

  #argument(node: FunctionNode, parameter: MakerParameter, depth: number): string {
    const value = (each: Value): string => this.#print.value(each, depth);
    const { bodies } = this.#plan;
    switch (parameter) {
      case "parent":
        return value(bodies.parents.get(node) ?? null);
      case "keys":
        return `[${bodies.computedKeys(node).map(value).join(", ")}]`;
      case "expose":
        return this.#helpers.use("expose");
      case "home":
        return `${this.#helpers.use("above")}(${value(node.shape.lexical!.home)})`;
      case "newTarget":
        return value(node.shape.lexical!.newTarget);
      case "arguments":
        return value(lexicalArguments(node.shape)?.value);
    }
  }
}
