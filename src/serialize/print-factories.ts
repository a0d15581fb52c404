// Prints a script's factories. They name nothing outside themselves, so sloppy ones can go through `eval`.
import { ensure } from "../collections.ts";
import { usesOf } from "../closure/source/uses.ts";
import { lexicalArguments } from "./dependencies.ts";
import {
  type Factory,
  type FactoryVariable,
  inSourceOrder,
  lateConstantsOf,
  type Maker,
  passesByName,
} from "./factories.ts";
import { access, block, propertyName, quote } from "./literals.ts";
import type { FunctionNode } from "./origins.ts";
import type { Plan } from "./plan.ts";
import { classEdits } from "./print-class.ts";
import type { Rewrites } from "./rewrites.ts";
import type { Slices } from "./slices.ts";

export type MakerParameter = "parent" | "keys" | "expose" | "home" | "newTarget" | "arguments";

const parametersByMaker = new WeakMap<Maker, MakerParameter[]>();

/** What a site's maker takes, besides `this`. */
export const makerParameters = (plan: Plan, maker: Maker): MakerParameter[] =>
  ensure(parametersByMaker, maker, () => listParameters(plan, maker));

function listParameters({ bodies }: Plan, { nodes }: Maker): MakerParameter[] {
  const first = nodes[0]!;
  const { classParts } = first.shape.site;
  const wanted: [MakerParameter, unknown][] = classParts
    ? [
        ["parent", classParts.heritage],
        ["keys", bodies.computedKeys(first).length],
        ["expose", classParts.hasPrivateNames],
      ]
    : [
        ["home", first.shape.lexical?.home],
        ["newTarget", nodes.some(({ shape }) => "newTarget" in (shape.lexical ?? {}))],
        ["arguments", lexicalArguments(first.shape)],
      ];
  return wanted.filter(([, isWanted]) => isWanted).map(([name]) => name);
}

export const takesReceiver = ({ nodes }: Maker): boolean => "receiver" in (nodes[0]!.shape.lexical ?? {});

const LARGE_FACTORY = 100;

/** Parentheses tell V8 that a function is about to be called, which saves it a first pass over a large one. */
const compiledAtOnce = ({ makers, variables }: Factory, text: string): string =>
  makers.size + variables.size >= LARGE_FACTORY ? `(${text})` : text;

export class FactoryPrinter {
  readonly #plan: Plan;
  readonly #rewrites: Rewrites;
  readonly #slices: Slices;

  constructor(plan: Plan, rewrites: Rewrites, slices: Slices) {
    this.#plan = plan;
    this.#rewrites = rewrites;
    this.#slices = slices;
  }

  /** An expression for the entries of a script that close over nothing. */
  root(factory: Factory): string {
    if (this.#rewrites.templatesOf(factory.script).length === 0) return this.#entries(factory, 0);
    const templates = this.#rewrites.local(factory.script, "templates");
    return `((${templates}) => (${this.#entries(factory, 0, [`"strings arrays": ${templates}`])}))([])`;
  }

  #entries(factory: Factory, depth: number, extra: string[] = []): string {
    if (factory.isBare) return this.#maker(factory, [...factory.makers.values()][0]!, depth);
    const value = this.#rewrites.local(factory.script, "value");
    const entries = [...extra];
    for (const { name, exposed, setter, link } of inSourceOrder([...factory.variables.values()])) {
      const identifier = this.#rewrites.identifier(factory.script, name);
      const assign = `(${value}) { ${identifier} = ${value}; }`;
      if (exposed) entries.push(propertyName(exposed) === name ? name : `${propertyName(exposed)}: ${name}`);
      if (setter) entries.push(setter + assign);
      if (link) entries.push(`${link}: { read: () => ${name}, get value() { return ${name}; }, set value${assign} }`);
    }
    if (factory.argumentsLabel) entries.push(`${factory.argumentsLabel}: arguments`);
    const inner = [
      ...[...factory.makers].map(([{ start }, maker]) => ({
        start,
        text: () => this.#maker(factory, maker, depth + 1),
      })),
      ...factory.children.map((child) => ({
        start: child.block!.start,
        text: () => `${child.label}: ${compiledAtOnce(child, this.#factory(child, depth + 1))}`,
      })),
    ];
    for (const { text } of inner.sort((a, b) => a.start - b.start)) entries.push(text());
    return block("{", entries, "}", depth);
  }

  #factory(factory: Factory, depth: number): string {
    const { script, block: source, scopes } = factory;
    const local = (word: string): string => this.#rewrites.local(script, word);
    if (source!.kind === "with")
      return `(${local("with")}) => { with (${local("with")}) return ${this.#entries(factory, depth)}; }`;
    const { parameters } = factory;
    const identifier = ({ name }: FactoryVariable): string => this.#rewrites.identifier(script, name);
    const received = parameters.map((variable) =>
      variable.isConst || variable.isDeletable ? local(`_${variable.name}`) : identifier(variable),
    );
    const pattern = parameters.map((variable, index) =>
      received[index] === variable.name ? variable.name : `${propertyName(variable.name)}: ${received[index]}`,
    );
    const head =
      passesByName(factory) && parameters.length > 0 ? `({ ${pattern.join(", ")} })` : `(${received.join(", ")})`;
    const [before, after]: [string[], string[]] = [[], []];
    const tied = Object.assign([], ...scopes.map(({ shape }) => shape.tiedParameters)) as string[];
    for (const variable of inSourceOrder([...factory.variables.values()])) {
      const keyword = variable.binding?.kind === "const" ? "const" : "let";
      if (variable.state === "uninitialised") after.push(`${keyword} ${variable.name} = void 0;`);
      else if (variable.declares) before.push(this.#declaration(factory, variable, keyword));
      else if (variable.isDeletable) {
        before.push(`eval(${quote(`var ${variable.name}`)});`);
        if (!variable.isAlwaysLate) before.push(`${variable.name} = ${local(`_${variable.name}`)};`);
      } else if (variable.isConst && !variable.isAlwaysLate)
        before.push(`const ${variable.name} = ${local(`_${variable.name}`)};`);
      else if (!variable.isConst && variable.isAlwaysLate) before.push(`var ${identifier(variable)};`);
    }
    const late = lateConstantsOf(factory).map(({ name }) => name);
    if (before.length + after.length + tied.length + late.length === 0)
      return `${head} => ${factory.isBare ? this.#entries(factory, depth) : `(${this.#entries(factory, depth)})`}`;
    const entries = this.#entries(factory, depth + 1);
    // Only a generator can hand out its closures first and initialise a `const` afterwards.
    const middle =
      late.length > 0 ? [`const { ${late.join(", ")} } = yield ${entries};`, "return;"] : [`return ${entries};`];
    const line = `\n${"  ".repeat(depth)}`;
    const body = `{${[...before, ...middle, ...after].map((statement) => `${line}  ${statement}`).join("")}${line}}`;
    if (tied.length + late.length === 0) return `${head} => ${body}`;
    const own = Array.from(tied, (name, index) => name ?? local(`_${index}`));
    const passed = Array.from(tied, (name) => (received.includes(name) ? name : "void 0"));
    const call = `function${late.length > 0 ? "*" : ""} (${own.join(", ")}) ${body}(${passed.join(", ")})`;
    return `${head} => ${late.length > 0 ? `((run) => ({ ...run.next().value, ${factory.initialiserLabel}: (values) => run.next(values) }))(${call})` : call}`;
  }

  #declaration(factory: Factory, { name, declares }: FactoryVariable, keyword: string): string {
    const nodes = factory.scopes.flatMap(
      ({ shape }) => (shape.variables.get(name)?.value as FunctionNode | undefined) ?? [],
    );
    const text = this.#text(factory, nodes, 0, false);
    return declares!.shape.site.isDeclaration ? text : `${name === "let" ? "var" : keyword} ${name} = ${text};`;
  }

  #text(factory: Factory, nodes: readonly FunctionNode[], depth: number, dropsName: boolean): string {
    const first = nodes[0]!;
    const { script, site } = first.shape;
    const entries = (extra: string[]): string => this.#entries(this.#plan.factories.of(first), depth, extra);
    const edits = site.classParts
      ? classEdits(this.#plan, this.#rewrites, factory, nodes, entries)
      : this.#rewrites.editsFor(factory, site);
    const prefix = `${site.isAsync ? "async " : ""}${site.kind === "function" ? "function" : ""}${site.isGenerator ? "*" : ""}`;
    const isUnbound = site.kind === "function" && site.name === undefined && site.label === "anonymous";
    const key =
      site.kind === "method"
        ? propertyName(this.#plan.bodies.nameFor(first))
        : dropsName || isUnbound
          ? " "
          : undefined;
    if (key !== undefined) edits.push({ start: site.start, end: site.position, text: prefix + key });
    return this.#slices.edited(script, site, edits);
  }

  #maker(factory: Factory, maker: Maker, depth: number): string {
    const { label, nodes, isEager } = maker;
    const { script, site, strict } = nodes[0]!.shape;
    const local = (word: string): string => this.#rewrites.local(script, word);
    const { variables, hasEval } = usesOf(script, site);
    const parameters = makerParameters(this.#plan, maker);
    // As an expression, a declared function would bind its own name, where its text means the variable outside.
    const dropsName =
      site.isDeclaration && site.kind === "function" && (hasEval || variables.some(({ name }) => name === site.name));
    const name = site.name ?? this.#plan.bodies.nameFor(nodes[0]!);
    let text = this.#text(factory, nodes, depth, dropsName);
    const home = parameters.includes("home") ? `__proto__: ${local("home")}, ` : "";
    if (site.kind === "method") {
      if (isEager && !factory.isBare && label === name) return text;
      text = `({ ${home}${text} })${access(name)}`;
    } else if (site.name === undefined || dropsName) {
      if (isEager && !factory.isBare && label === name) return `${propertyName(label)}: ${text}`;
      text =
        name === ""
          ? isEager && !factory.isBare
            ? `(0, ${text})`
            : text
          : `({ ${propertyName(name)}: ${text} })${access(name)}`;
    }
    if (isEager) return factory.isBare ? text : `${propertyName(label)}: ${text}`;
    if (parameters.includes("arguments") && !site.block.strict)
      text = `((arguments) => ${text})(${local("arguments")})`;
    const passed = parameters.includes("arguments") && hasEval && site.block.strict ? `, ${local("arguments")}` : "";
    if (site.kind === "arrow" && (home || passed))
      text = `({ ${home}method() { return ${text}; } }).method.apply(this${passed})`;
    const head = `(${parameters.map(local).join(", ")})`;
    const directive = strict && !site.classParts && this.#plan.origins.sloppy.has(script) ? '"use strict"; ' : "";
    return directive || takesReceiver(maker)
      ? `${propertyName(label)}${head} { ${directive}return ${text}; }`
      : `${propertyName(label)}: ${head} => ${text}`;
  }
}
