// What a site needs from outside itself.
import {
  type Analysis,
  type Block,
  type Demand,
  DIRECT_EVAL,
  DYNAMIC_IMPORT,
  IMPORT_META,
  NEW_TARGET,
  type PropertyUse,
  type Range,
  type Reference,
  type Site,
  SUPER,
  SUPER_CALL,
  THIS,
  WHOLE,
} from "./model.ts";

/** All that one site does with one outside name. */
export interface Use {
  name: string;
  /** The block that declares it, if the script does. */
  block?: Block;
  demand: Demand;
  written: boolean;
  references: Reference[];
}

export interface Uses {
  variables: Use[];
  /** `this`, `super`, `super()`, `new.target`, `import.meta` and `import()`. */
  syntax: Map<string, Use>;
  hasEval: boolean;
  /** Whether it is an arrow that can reach the `arguments` around it. */
  borrowsArguments: boolean;
  counters: Range[];
  /** The innermost block that it depends on. */
  anchor?: Block;
  needsSloppyMode: boolean;
}

const SYNTAX = new Set([THIS, SUPER, SUPER_CALL, NEW_TARGET, IMPORT_META, DYNAMIC_IMPORT]);
const cache = new WeakMap<Site, Uses>();

export function usesOf(analysis: Analysis, site: Site): Uses {
  let uses = cache.get(site);
  if (!uses) cache.set(site, (uses = collect(analysis, site)));
  return uses;
}

function collect(analysis: Analysis, site: Site): Uses {
  const byName = new Map<string, Use>();
  const uses: Uses = {
    variables: [],
    syntax: new Map(),
    hasEval: false,
    borrowsArguments: false,
    counters: [],
    anchor: undefined,
    needsSloppyMode: site.needsSloppyMode,
  };
  for (const { start, end } of site.references) {
    for (let index = start; index < end; index++) {
      const reference = analysis.references[index]!;
      const { name, to, written } = reference;
      if (
        written &&
        !reference.from.strict &&
        to?.bindings.get(name)!.kind !== "var" &&
        to?.bindings.get(name)!.kind !== "let"
      ) {
        uses.needsSloppyMode = true;
      }
      if (analysis.counters.has(reference)) uses.counters.push(analysis.counters.get(reference)!);
      else if (name === DIRECT_EVAL) uses.hasEval = true;
      else if (!to || to.depth <= site.block.depth || (name === SUPER && to === site.inner)) {
        add(SYNTAX.has(name) ? uses.syntax : byName, reference);
      }
    }
  }
  uses.variables = [...byName.values()];
  uses.borrowsArguments = site.kind === "arrow" && (uses.hasEval || byName.has("arguments"));
  uses.anchor = anchorOf(analysis, site, uses);
  return uses;
}

function add(uses: Map<string, Use>, reference: Reference): void {
  const { name, to, demand, written } = reference;
  let use = uses.get(name);
  if (!use) uses.set(name, (use = { name, block: to, demand: [], written: false, references: [] }));
  use.references.push(reference);
  use.written ||= written;
  if (demand === WHOLE) use.demand = WHOLE;
  else if (use.demand !== WHOLE) (use.demand as PropertyUse[]).push(...demand);
}

const deeper = (a: Block | undefined, b: Block | undefined): Block | undefined =>
  !a || (b && b.depth > a.depth) ? b : a;

function anchorOf(analysis: Analysis, site: Site, { variables, syntax, hasEval }: Uses): Block | undefined {
  const { classParts, member, inner } = site;
  if (classParts?.hasPrivateNames) return inner;
  if (hasEval || member?.isPrivate) return site.block;
  let anchor = syntax.has(IMPORT_META) || syntax.has(DYNAMIC_IMPORT) ? analysis.top : undefined;
  for (const use of variables) {
    let block: Block | undefined = site.block;
    while (block && block !== use.block && block.kind !== "with" && !block.extensible) block = block.parent;
    anchor = deeper(anchor, block);
  }
  // A class is written out with its methods in it, so it must stand where they can.
  for (const { site: method } of classParts?.members ?? []) {
    const wanted = method && usesOf(analysis, method).anchor;
    anchor = deeper(anchor, wanted === inner ? site.block : wanted);
  }
  return anchor;
}
