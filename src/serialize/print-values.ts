// Expressions that make values, and statements that fill in shells.
import {
  ACCESSOR,
  CONFIGURABLE,
  ENUMERABLE,
  isNode,
  type Key,
  type NamedShape,
  type Node,
  PLAIN,
  type Property,
  type Value,
  WRITABLE,
} from "../closure/graph.ts";
import type { Body } from "./bodies.ts";
import type { Helpers } from "./helpers.ts";
import type { Imports } from "./imports.ts";
import { access, block, propertyName, quote } from "./literals.ts";
import type { FunctionNode, ScopeNode } from "./origins.ts";
import type { Plan } from "./plan.ts";
import { CodePrinter, type Printer } from "./print-code.ts";

const isPlain = ({ flags }: Property): boolean => flags === PLAIN;

export class ValuePrinter {
  readonly #plan: Plan;
  readonly #helpers: Helpers;
  readonly #imports: Imports;
  readonly #print: Printer;
  readonly #code: CodePrinter;

  constructor(plan: Plan, helpers: Helpers, imports: Imports, printer: Printer) {
    this.#plan = plan;
    this.#helpers = helpers;
    this.#imports = imports;
    this.#print = printer;
    this.#code = new CodePrinter(plan, helpers, printer);
  }

  /** A node that is in no cycle, as one expression. */
  whole(node: Node, depth: number): string {
    return this.#finish(node, this.shell(node, depth), depth);
  }

  /** Makes the node, with as much in it as exists by then. */
  shell(node: Node, depth: number): string {
    const privates = node.extras?.privates?.filter(({ isInstance }) => isInstance);
    if (!privates?.length) return this.#bare(node, depth);
    const keepsFields = startsWithFields(
      node,
      privates.map(({ owner }) => owner),
    );
    const start = privates[0]!.owner.shape.site.classParts!.heritage ? this.#bare(node, depth) : "null";
    return privates.reduce((object, { owner }) => this.#code.stamp(object, owner, keepsFields), start);
  }

  /** The statements that complete a shell. A scope's come in two lots where a rebuilt value is in its cycle. */
  fill(node: Node, name: string, isMade: (value: Value) => boolean): string[] {
    const { shape } = node;
    if (shape.kind === "scope") return this.#code.lateVariables(node as ScopeNode, name, isMade);
    const statements: string[] = [];
    const assign = (target: string, value: Value): void => {
      if (!this.#exists(value, node)) statements.push(`${name}${target} = ${this.#print.value(value, 0)};`);
    };
    if (shape.kind === "array") shape.elements.forEach((element, index) => assign(`[${index}]`, element));
    else if (this.#isLiteral(node)) for (const { key, value } of node.properties) assign(this.#access(key), value);
    const finished = this.#finish(node, name, 0);
    return finished === name ? statements : [...statements, `${finished};`];
  }

  definition(holder: string, properties: readonly Property[], depth: number): string {
    const value = (each: Value): string => this.#print.value(each, depth + 1);
    if (properties.every(isPlain)) {
      return `${this.#helpers.use("define")}(${holder}, ${block(
        "{",
        properties.map((each) => `${this.#key(each.key)}: ${value(each.value)}`),
        "}",
        depth,
      )})`;
    }
    const descriptors = properties.map(({ key, value: first, setter, flags }) => {
      const kind =
        flags & ACCESSOR
          ? `get: ${value(first)}, set: ${value(setter)}`
          : `value: ${value(first)}, writable: ${!!(flags & WRITABLE)}`;
      return `${this.#key(key)}: { ${kind}, enumerable: ${!!(flags & ENUMERABLE)}, configurable: ${!!(flags & CONFIGURABLE)} }`;
    });
    return `Object.defineProperties(${holder}, ${block("{", descriptors, "}", depth)})`;
  }

  #exists(value: Value, before: Node): boolean {
    const { madeAt } = this.#plan.order;
    return !isNode(value) || madeAt[value.id]! < madeAt[before.id]!;
  }

  #key = (key: Key): string => (typeof key === "string" ? propertyName(key) : `[${this.#print.value(key, 0)}]`);
  #access = (key: Key): string => (typeof key === "string" ? access(key) : `[${this.#print.value(key, 0)}]`);
  #isFreeObject = (node: Node): boolean =>
    node.shape.kind === "object" && !node.extras?.privates && !this.#plan.origins.of.has(node);
  #isLiteral = (node: Node): boolean => this.#isFreeObject(node) && node.properties.every(isPlain);
  #hasEntriesAtOnce = (node: Node, entries: Value[][]): boolean =>
    entries.every((entry) => entry.every((value) => this.#exists(value, node)));

  #bare(node: Node, depth: number): string {
    const { shape } = node;
    const value = (each: Value): string => this.#print.value(each, depth);
    // A placeholder keeps the key in its place.
    const inner = (each: Value): string =>
      this.#exists(each, node) ? this.#print.value(each, depth + 1) : "undefined";
    const origin = this.#plan.origins.of.get(node);
    if (origin) return this.#code.part(origin, depth);
    switch (shape.kind) {
      case "object": {
        const { prototype } = node;
        const inherits =
          prototype !== undefined && this.#isFreeObject(node) && this.#exists(prototype, node)
            ? [`__proto__: ${inner(prototype)}`]
            : [];
        const items = this.#isLiteral(node)
          ? node.properties.map((each) => `${this.#key(each.key)}: ${inner(each.value)}`)
          : [];
        return block("{", inherits.length > 0 ? [...inherits, ...items] : items, "}", depth);
      }
      case "array": {
        const list = block("[", shape.elements.map(inner), "]", depth);
        return shape.length > shape.elements.length ? `Object.assign(${list}, { length: ${shape.length} })` : list;
      }
      case "collection":
        return `new ${shape.type}(${shape.entries.length > 0 && this.#hasEntriesAtOnce(node, shape.entries) ? this.#entries(shape.entries, depth) : ""})`;
      case "symbol":
        return `Symbol${shape.isRegistered ? ".for" : ""}(${shape.description === undefined ? "" : quote(shape.description)})`;
      case "buffer":
        return `${this.#helpers.use("buffer")}("${shape.base64}"${shape.isShared ? ", {}, SharedArrayBuffer" : shape.maxByteLength === undefined ? "" : `, { maxByteLength: ${shape.maxByteLength} }`})`;
      case "named":
        return this.#named(shape);
      case "call": {
        const { callee, args, isNew, runsCode } = shape;
        const target = typeof callee === "string" ? this.#helpers.use(callee) : value(callee);
        const isWrapped = isNew ? target.includes("(") : runsCode && typeof callee !== "string";
        return `${isNew ? "new " : ""}${isWrapped ? `(0, ${target})` : target}(${args.map(value).join(", ")})`;
      }
      case "function":
        return this.#code.closure(node as FunctionNode, depth);
      case "scope":
        return this.#code.scope(node as ScopeNode, depth);
      case "link":
        return this.#code.partOfScope(shape.scope, shape.name, depth);
      case "arguments":
        return this.#code.partOfScope(shape.scope, undefined, depth);
    }
  }

  #entries(entries: Value[][], depth: number): string {
    const value = (each: Value): string => this.#print.value(each, depth + 1);
    return block(
      "[",
      entries.map((entry) => (entry.length === 1 ? value(entry[0]) : `[${entry.map(value).join(", ")}]`)),
      "]",
      depth,
    );
  }

  #named({ root, path }: NamedShape): string {
    let text = root.kind === "global" ? root.code : this.#imports.nameOf(root.specifier, root.as);
    for (const { key, part } of path) {
      if (part === "value") text += this.#access(key);
      else
        text =
          part === "prototype"
            ? `Object.getPrototypeOf(${text})`
            : `Object.getOwnPropertyDescriptor(${text}, ${this.#print.value(key, 0)}).${part}`;
    }
    return text;
  }

  /** Wraps `text` in all that the shell lacks. Each call gives its first argument back. */
  #finish(node: Node, text: string, depth: number): string {
    const { shape } = node;
    const body = this.#plan.bodies.of(node);
    const { properties, extras } = body;
    const value = (each: Value): string => this.#print.value(each, depth);
    const use = this.#helpers.use.bind(this.#helpers);
    if (shape.kind === "collection" && !this.#hasEntriesAtOnce(node, shape.entries)) {
      text = `${use("collect")}(${text}, ${shape.type}, ${this.#entries(shape.entries, depth)})`;
    }
    if (extras?.steps) {
      const steps = extras.steps.map(
        ({ method, args }) => `[${[method, ...args].map((each) => this.#print.value(each, depth + 1)).join(", ")}]`,
      );
      text = `${use("steps")}(${text}, ${block("[", steps, "]", depth)})`;
    }
    if (extras?.missing?.length) text = `${use("remove")}(${[text, ...extras.missing.map(value)].join(", ")})`;
    if (properties.length > 0 && !this.#isLiteral(node)) text = this.definition(text, properties, depth);
    for (const { owner, fields } of extras?.privates ?? []) {
      const items = [...fields].map(([name, each]) => `${quote(name)}: ${this.#print.value(each, depth + 1)}`);
      if (items.length > 0) text = `${use("privates")}(${text}, ${value(owner)}, ${block("{", items, "}", depth)})`;
    }
    const prototype = this.#prototypeToSet(node, body);
    if (prototype !== undefined)
      text = `Object.setPrototypeOf(${text}, ${typeof prototype === "string" ? prototype : value(prototype)})`;
    // Stamping swaps a class's parent, so such a class is locked at the very end.
    return extras?.lock && !this.#plan.stampingClasses.has(node) ? `Object.${extras.lock}(${text})` : text;
  }

  #prototypeToSet(node: Node, { prototype }: Body): Body["prototype"] {
    if (this.#isFreeObject(node)) return this.#exists(prototype, node) ? undefined : prototype;
    const maker = node.extras?.privates?.find(({ isInstance }) => isInstance)?.owner;
    if (!maker || maker.shape.site.classParts!.heritage) return prototype;
    return prototype && prototype === this.#plan.origins.prototypes.get(maker)
      ? undefined
      : prototype === undefined
        ? "Object.prototype"
        : prototype;
  }
}

/** Whether the public fields that stamping adds are the object's first properties. Deleting them would slow it down. */
function startsWithFields({ shape, properties }: Node, owners: readonly FunctionNode[]): boolean {
  const members = owners.flatMap((owner) => owner.shape.site.classParts!.members);
  const keys = new Set(
    members
      .filter(({ kind, isStatic, isPrivate }) => kind === "field" && !isStatic && !isPrivate)
      .map(({ key }) => key),
  );
  return (
    keys.size === 0 ||
    (shape.kind === "object" && [...keys].every((key, index) => key !== undefined && properties[index]?.key === key))
  );
}
