// The few edits that a function's text needs in its new place.
import { ensure } from "../collections.ts";
import { Refusal } from "../errors.ts";
import { placeOf } from "../closure/paths.ts";
import { thisBlockOf } from "../closure/source/blocks.ts";
import {
  type Block,
  DIRECT_EVAL,
  DYNAMIC_IMPORT,
  IMPORT_META,
  NEW_TARGET,
  type Reference,
  type Site,
  type TaggedTemplate,
} from "../closure/source/model.ts";
import type { Script } from "../closure/source/script.ts";
import { type Use, usesOf } from "../closure/source/uses.ts";
import type { Factory, FactoryVariable } from "./factories.ts";
import type { Helpers } from "./helpers.ts";
import { quote } from "./literals.ts";
import { dollarNamesIn, Namer } from "./names.ts";
import type { Plan } from "./plan.ts";
import { type Edit, insert } from "./slices.ts";

/** The variables of the CommonJS wrapper around the output, which the user's code must not see. */
const WRAPPER_NAMES = new Set(["require", "module", "exports", "__dirname", "__filename", "arguments"]);
const SYNTAX_WORDS = new Map([
  [IMPORT_META, "importMeta"],
  [DYNAMIC_IMPORT, "import"],
  [NEW_TARGET, "newTarget"],
  ["arguments", "arguments"],
]);

export class Rewrites {
  readonly #plan: Plan;
  readonly #templates = new Map<Script, TaggedTemplate[]>();
  readonly #helpers: Helpers;
  readonly #locals = new Map<Script, { namer: Namer; names: Map<string, string> }>();
  readonly #hasEval = new Map<Script, boolean>();

  constructor(plan: Plan, helpers: Helpers) {
    this.#plan = plan;
    this.#helpers = helpers;
  }

  /** A name for use inside a script's factories. */
  local(script: Script, word: string): string {
    const { namer, names } = ensure(this.#locals, script, () => ({
      namer: new Namer(dollarNamesIn(script)),
      names: new Map(),
    }));
    return ensure(names, word, () => namer.claim(`$${word}`));
  }

  /** What a variable is called in the output. */
  identifier(script: Script, name: string): string {
    return SYNTAX_WORDS.has(name) ? this.local(script, SYNTAX_WORDS.get(name)!) : name;
  }

  /** The templates whose strings array is handed in. */
  templatesOf = (script: Script): TaggedTemplate[] =>
    ensure(this.#templates, script, () =>
      script.templates.filter((template) => this.#plan.graph.templates.has(template)),
    );

  /** `native` is the block of the class that the site is printed in, whose name needs no help. */
  editsFor(factory: Factory, site: Site, native?: Block): Edit[] {
    const { script } = factory;
    const { variables, syntax, counters, hasEval } = usesOf(script, site);
    const edits: Edit[] = counters.map((range) => ({ ...range, text: "0" }));
    for (const use of [...variables, ...syntax.values()]) {
      const rewrite = use.block && use.block === native ? undefined : this.#rewriterFor(factory, site, use);
      for (const reference of rewrite ? use.references : []) {
        if (isBehindWith(reference) && use.name === this.identifier(script, use.name))
          throw rewriteBehindWith(script, reference);
        const text = rewrite!(reference);
        if (text !== undefined)
          edits.push({
            start: reference.start,
            end: reference.end,
            text: reference.role === "shorthand" ? `${use.name}: ${text}` : text,
          });
      }
    }
    if (hasEval) refuseHiddenFromEval(factory, site);
    if (hasEval && site.kind === "arrow") edits.push(...this.#evalEdits(factory, site));
    this.templatesOf(script).forEach(({ start, end, expressions, tagStart, isUnderNew }, index) => {
      if (start < site.start || end > site.end) return;
      if (isUnderNew) edits.push(insert(tagStart, "("), insert(end, ")"));
      const bounds = [start, ...expressions.flatMap((each) => [each.start, each.end]), end];
      for (let gap = 0; gap <= expressions.length; gap++) {
        const text = `${gap === 0 ? `(${this.local(script, "templates")}[${index}]` : ")"}${gap < expressions.length ? ", (" : ")"}`;
        edits.push({ start: bounds[2 * gap]!, end: bounds[2 * gap + 1]!, text });
      }
    });
    return edits;
  }

  /** Whether a direct `eval` in the script would see variables of the CommonJS wrapper that its own file lacks. */
  readonly mustLeaveWrapper = (script: Script): boolean =>
    this.#plan.format === "cjs" &&
    script.top.seenByEval &&
    (script.isModule || !script.file) &&
    ensure(this.#hasEval, script, () =>
      this.#plan.graph.nodes.some(
        ({ shape }) => shape.kind === "function" && shape.script === script && usesOf(script, shape.site).hasEval,
      ),
    );

  /** An arrow's `new.target` is a variable in the output, so the code that it evaluates has to say so too. */
  #evalEdits({ script, makers }: Factory, site: Site): Edit[] {
    const owner = thisBlockOf(site.inner);
    const isForbidden = owner === script.top && script.isModule;
    if (!isForbidden && !makers.get(site)?.nodes.some(({ shape }) => shape.lexical?.newTarget)) return [];
    const translate = newTargetTranslator(isForbidden ? "new.@" : this.identifier(script, NEW_TARGET));
    return evalsIn(script, site)
      .filter(({ start, end, from }) => start < end && thisBlockOf(from) === owner)
      .filter(({ specifier }) => specifier === undefined || specifier.includes("target"))
      .flatMap(({ start, end }) => [insert(start, `(${translate})((`), insert(end, "))")]);
  }

  #rewriterFor(
    factory: Factory,
    site: Site,
    { name, block, written }: Use,
  ): ((reference: Reference) => string | undefined) | undefined {
    const { script } = factory;
    const identifier = this.identifier(script, name);
    // Sloppy code gets `arguments` as a parameter of that name.
    if (name === NEW_TARGET || (name === "arguments" && block && site.block.strict)) return () => identifier;
    const variable = findVariable(factory, name);
    if (!variable) {
      const isHidden =
        this.#plan.format === "cjs" &&
        WRAPPER_NAMES.has(name) &&
        !block &&
        name !== "arguments" &&
        !this.mustLeaveWrapper(script);
      return isHidden ? (reference) => this.#global(reference) : undefined;
    }
    const isLinked = variable.state === "linked";
    const isConstant =
      variable.binding?.kind === "own-name" || (isLinked && ["const", "import"].includes(variable.binding?.kind ?? ""));
    if (!isLinked && identifier === name && !(written && isConstant)) return undefined;
    const read = isLinked ? `${identifier}.read()` : identifier;
    return (reference) => {
      if (!reference.written) return isLinked && reference.role === "constructed" ? `(${read})` : read;
      if (!isConstant) return `${identifier}.value`;
      const isSilent = variable.binding!.kind === "own-name" && !reference.from.strict;
      // It starts with a word, so that it cannot join the line above.
      return `new function () { return { get value() { return ${read}; }, set value(_) { ${isSilent ? "" : "const _0 = 0; _0 = 0; "}} }; }().value`;
    };
  }

  #global({ name, role, written, from }: Reference): string {
    const text = `${this.#helpers.use("global")}(${quote(name)}, ${role !== "typeof" && (!written || from.strict)}).${name}`;
    return role === "constructed" ? `(${text})` : text;
  }
}

/**
 * A function that replaces `new.target` in some code. One in a string, a comment or a nested function stays: with only
 * that one left, the code still parses where no function surrounds it.
 */
const newTargetTranslator = (replacement: string): string => String.raw`(code) => {
  if (typeof code !== "string") return code;
  const pattern = /\bnew\s*\.\s*target\b/g;
  return code.replace(pattern, (text, at) => {
    try { (0, eval)("() => {" + code.replace(pattern, (each, index) => (index === at ? each : "_")) + "\n}"); } catch { return ${quote(replacement)}; }
    return text;
  });
}`;

const evalsIn = (script: Script, site: Site): Reference[] =>
  site.references
    .flatMap(({ start, end }) => script.references.slice(start, end))
    .filter(({ name }) => name === DIRECT_EVAL);

/** The code of an `eval` gets no edits, so it must not use a variable that needs them. */
function refuseHiddenFromEval(start: Factory, site: Site): void {
  const { script } = start;
  for (let factory: Factory | undefined = start; factory; factory = factory.parent) {
    for (const variable of factory.variables.values()) {
      const { name, state, binding } = variable;
      const isLinked = state === "linked" && !SYNTAX_WORDS.has(name);
      const isLeftOut = state === "uninitialised" && WRAPPER_NAMES.has(name) && !binding;
      if (!(isLinked || isLeftOut || binding?.kind === "own-name") || findVariable(start, name) !== variable) continue;
      const assigned = binding?.kind === "own-name" ? String.raw`\s*=[^=>]` : "";
      const use = new RegExp(String.raw`(?<![\w$.])${name.replaceAll("$", "\\$")}(?![\w$])${assigned}`);
      const call = evalsIn(script, site).find(({ specifier }) =>
        specifier === undefined ? isLinked && binding?.kind === "import" : use.test(specifier),
      );
      if (!call) continue;
      const what = `\`${name}\` beside a direct \`eval\`, where its new place needs it to be written otherwise`;
      throw new Refusal(
        what,
        "unsupported",
        "Copy it to a local variable, and use an indirect `eval` or `Function`.",
      ).at([{ kind: "variable", name, place: placeOf(script, call.start) }]);
    }
  }
}

function isBehindWith({ from, to }: Reference): boolean {
  for (let block: Block | undefined = from; block && block !== to; block = block.parent)
    if (block.kind === "with") return true;
  return false;
}

function rewriteBehindWith(script: Script, { name, start }: Reference): Error {
  const refusal = new Refusal(
    `\`${name}\` inside \`with\`, where its new place needs it to be written otherwise`,
    "unsupported",
    "Use it outside the `with`.",
  );
  return refusal.at([{ kind: "variable", name, place: placeOf(script, start) }]);
}

function findVariable(start: Factory, name: string): FactoryVariable | undefined {
  for (let factory: Factory | undefined = start; factory; factory = factory.parent) {
    const variable = factory.variables.get(name);
    if (variable || factory.block?.bindings.has(name)) return variable;
  }
  return undefined;
}
