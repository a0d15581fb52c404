// Settles which environments are one scope, from the outermost block inwards.
//
// Scopes whose values differ are different. Those whose values are equal can be merged unless reached code assigns
// one of their variables. Only then does it matter, and the source or a marker decides.
import { append, ensure, groupBy } from "../../collections.ts";
import type { Session } from "../../v8/session.ts";
import { UNINITIALISED, variableIn } from "../../v8/slots.ts";
import type { FunctionShape, Node, ScopeShape } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import type { Block, Site } from "../source/model.ts";
import { type Cell, type Cells, reread } from "./cells.ts";
import type { Environment } from "./environments.ts";
import type { Markers } from "./markers.ts";

export type ScopeNode = Node<ScopeShape | FunctionShape>;

export interface IdentityContext {
  nodes: Nodes;
  session: Session;
  markers: Markers;
  cells: Cells;
  withObjects: Map<Environment, ScopeShape["withObject"]>;
  /** Reads a variable in the slow way that always shows whether it is initialised. */
  valueIn(this: void, environment: Environment, holder: Record<string, unknown>, name: string): unknown;
  /** The class whose private names an environment holds. */
  classOf(environment: Environment): Node<FunctionShape> | undefined;
}

/** The innermost scope node of each environment. A block whose variables no one mentions has none of its own. */
export function identifyScopes(
  context: IdentityContext,
  innermost: Iterable<Environment>,
): Map<Environment | undefined, ScopeNode | undefined> {
  const all = new Set<Environment>();
  for (let environment of innermost as Iterable<Environment | undefined>) {
    for (; environment && !all.has(environment); environment = environment.parent) all.add(environment);
  }
  const scopes = new Map<Environment | undefined, ScopeNode | undefined>();
  for (const [block, environments] of [...groupBy(all, (each) => each.block)].sort(([a], [b]) => a.depth - b.depth)) {
    const cells = environments.flatMap((each) => [...(context.cells.get(each)?.values() ?? [])]);
    const isNeeded = cells.length > 0 || environments.some((each) => context.withObjects.has(each));
    if (!isNeeded || block.site?.classParts?.hasPrivateNames) {
      for (const each of environments) scopes.set(each, context.classOf(each) ?? scopes.get(each.parent));
      continue;
    }
    const names = [...new Set(cells.map(({ name }) => name))];
    const uninitialised = new Set(cells.filter(({ live }) => live === UNINITIALISED).map(({ name }) => name));
    const alike = groupByValues(environments, (each) => [
      scopes.get(each.parent),
      ...valuesOf(context, each, names, uninitialised),
    ]);
    const groups = cells.some(({ writer }) => writer) ? separate(context, block, alike) : alike;
    for (const group of groups) {
      const scope = createScope(context, group, scopes.get(group[0]!.parent));
      for (const each of group) scopes.set(each, scope);
    }
  }
  return scopes;
}

const ABSENT = Symbol("absent");

function valuesOf(
  { valueIn }: IdentityContext,
  environment: Environment,
  names: readonly string[],
  uninitialised: ReadonlySet<string>,
): unknown[] {
  const { block, holders } = environment;
  if (block.kind === "with") return holders;
  return names.map((name) => {
    const holder = holders.find((each) => name in each);
    return holder ? (uninitialised.has(name) ? valueIn(environment, holder, name) : variableIn(holder, name)) : ABSENT;
  });
}

const NEGATIVE_ZERO = Symbol("-0");

function groupByValues(environments: Environment[], keyOf: (environment: Environment) => unknown[]): Environment[][] {
  if (environments.length === 1) return [environments];
  const keys = new Map(environments.map((each) => [each, keyOf(each)]));
  let groups = [environments];
  for (let index = 0; index < keys.get(environments[0]!)!.length; index++) {
    const valueOf = (each: Environment): unknown =>
      Object.is(keys.get(each)![index], -0) ? NEGATIVE_ZERO : keys.get(each)![index];
    groups = groups.flatMap((group) => (group.length === 1 ? [group] : [...groupBy(group, valueOf).values()]));
  }
  return groups;
}

/** Whether one scope of `block` can have made no more than one closure of `site`. */
function isMadeOncePer(block: Block, site: Site): boolean {
  let around: Block | undefined = site.block;
  while (around && around !== block && !around.repeats) around = around.parent;
  return around === block && !site.inLoop;
}

function separate({ cells, markers, session }: IdentityContext, block: Block, alike: Environment[][]): Environment[][] {
  const writtenCell = (each: Environment): Cell | undefined =>
    [...(cells.get(each)?.values() ?? [])].find(({ writer }) => writer);
  const settled: Environment[][] = [];
  let open: Environment[][] = [];
  for (const group of alike) {
    const { site } = group[0]!.witness;
    if (isMadeOncePer(block, site) && group.every(({ witness }) => witness.site === site))
      for (const each of group) settled.push([each]);
    else open.push(group);
  }
  for (;;) {
    const isOpen = (group: Environment[]): boolean => group.length > 1 && group.some(writtenCell);
    for (const group of open) if (group.length > 0 && !isOpen(group)) settled.push(group);
    open = open.filter(isOpen);
    if (open.length === 0) return settled;
    const written = open.flat().flatMap((each) => writtenCell(each) ?? []);
    const { name, writer } = written[0]!;
    const marked = written.filter((cell) => cell.name === name && cell.writer!.site === writer!.site);
    const sharers = new Map<unknown, Environment[]>();
    markers.mark(marked, (held) => {
      marked.forEach(({ environment }, index) => append(sharers, held[index], environment));
      const isMarked = new Set(marked.map(({ environment }) => environment));
      const others = open
        .filter((group) => group.some((each) => isMarked.has(each)))
        .flat()
        .filter((each) => !isMarked.has(each));
      reread(session, others).forEach((read, index) => sharers.get(read(name))?.push(others[index]!));
    });
    const placed = new Set([...sharers.values()].flat());
    for (const group of sharers.values()) settled.push(group);
    open = open.map((group) => group.filter((each) => !placed.has(each)));
  }
}

function createScope(
  { nodes, cells, withObjects }: IdentityContext,
  group: Environment[],
  parent: ScopeNode | undefined,
): Node<ScopeShape> {
  const { script, block, witness } = group[0]!;
  const withObject = group.map((each) => withObjects.get(each)).find(Boolean);
  const shape: ScopeShape = {
    kind: "scope",
    script,
    block,
    parent,
    variables: new Map(),
    withObject,
    tiedParameters: undefined,
  };
  for (const environment of group) {
    for (const cell of cells.get(environment)?.values() ?? [])
      cell.variable = ensure(shape.variables, cell.name, () => cell.variable);
  }
  return nodes.create(shape, nodes.nodeOf(witness.fn));
}
