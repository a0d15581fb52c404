// Finds the names that are another scope's variable: imports, exports of a namespace, the variables that the code of
// a direct `eval` borrows, and a sloppy function's `arguments`. It matters only where reached code assigns them.
import { types } from "node:util";
import { append, groupBy } from "../../collections.ts";
import type { Session } from "../../v8/session.ts";
import type { Node, ScopeShape } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { ownValue } from "../reflect.ts";
import { positionOf, scriptIdOf } from "../../v8/natives.ts";
import type { Binding } from "../source/model.ts";
import type { Export } from "../values/namespaces.ts";
import { type Cell, reread } from "./cells.ts";
import type { Markers } from "./markers.ts";

export interface LinkContext {
  nodes: Nodes;
  session: Session;
  markers: Markers;
  /** One cell for each variable of each scope, with a writer if any of its cells has one. */
  cells: Cell[];
  scopeOf(cell: Cell): Node<ScopeShape>;
}

const bindingOf = ({ environment, name }: Cell): Binding | undefined => environment.block.bindings.get(name);

function isBorrowed(cell: Cell): boolean {
  const { script, block } = cell.environment;
  if (cell.holder < 0) return false;
  const binding = bindingOf(cell);
  return block === script.top && (!binding || binding.kind === "import" || (!script.file && !script.isModule));
}

function canBeLent(cell: Cell): boolean {
  const { script, block } = cell.environment;
  return (
    bindingOf(cell)?.exported || block.seenByEval || (block === script.top && (!script.isModule || !bindingOf(cell)))
  );
}

/** A variable that the code of an `eval` assigns counts as assigned in the scope that declares it too. */
export function noteBorrowedWrites(cells: readonly Cell[]): void {
  const written = new Set(cells.filter((cell) => cell.writer && isBorrowed(cell)).map(({ name }) => name));
  for (const cell of written.size > 0 ? cells : []) {
    if (
      cell.environment.block.seenByEval &&
      written.has(cell.name) &&
      bindingOf(cell)?.kind !== "const" &&
      cell.variable.state === "value"
    )
      cell.writer ??= cell.reader;
  }
}

export function linkVariables(
  { nodes, session, markers, cells, scopeOf }: LinkContext,
  exports: readonly Export[],
): void {
  const borrowers = cells.filter(isBorrowed);
  if (borrowers.length + exports.length === 0) return;
  const candidates = groupBy(
    cells.filter((cell) => isBorrowed(cell) || canBeLent(cell)),
    ({ live }) => live,
  );
  const exportsByValue = groupBy(exports, ({ namespace, name }) => namespace[name]);
  const mayBeShared = (cell: Cell): boolean => {
    const mayShare = (other: Cell): boolean =>
      other.variable !== cell.variable &&
      (isBorrowed(other) || isBorrowed(cell)) &&
      (bindingOf(other)?.kind === "import" || (other.name === cell.name && scopeOf(other) !== scopeOf(cell)));
    return (bindingOf(cell)?.exported && exportsByValue.has(cell.live)) || candidates.get(cell.live)!.some(mayShare);
  };
  const marked = cells.filter((cell) => cell.writer && cell.holder >= 0 && canBeLent(cell) && mayBeShared(cell));
  if (marked.length === 0) return;
  const values = [...new Set(marked.map(({ live }) => live))];
  const isMarked = new Set(marked);
  const others = values.flatMap((value) => candidates.get(value)!).filter((cell) => !isMarked.has(cell));
  const [sharers, exported] = markers.mark(marked, (held) => {
    const shown = [...held, ...reread(session, others)];
    const byMark = new Map<unknown, Cell[]>();
    [...marked, ...others].forEach((cell, index) => append(byMark, shown[index], cell));
    const mayShow = values.flatMap((value) => exportsByValue.get(value) ?? []);
    return [byMark, groupBy(mayShow, ({ namespace, name }) => namespace[name])] as const;
  });
  for (const mark of marked) {
    const all = sharers.get(mark) ?? [];
    if (all.length < 2 && !exported.has(mark)) continue;
    const owner = all.find((each) => !isBorrowed(each)) ?? all[0]!;
    const link = nodes.create({ kind: "link", scope: scopeOf(owner), name: owner.name }, owner.reader.node);
    for (const { variable } of all)
      if (variable !== owner.variable) Object.assign(variable, { state: "linked", value: link });
    for (const each of exported.get(mark) ?? []) each.link(link);
  }
}

/** A sloppy function's `arguments` and its parameters are the same variables, so their scope has to make it. */
export function linkArguments({ nodes, markers, cells, scopeOf }: LinkContext): void {
  const parameters = cells.filter(({ environment, name }) => environment.block.mappedParameters?.includes(name));
  if (parameters.length === 0) return;
  const bySite = new Map<string, Node[]>();
  for (const node of nodes.all) {
    if (node.shape.kind !== "call" || node.shape.callee !== "arguments" || node.shape.args[0] === true) continue;
    const callee = ownValue(nodes.liveValue(node), "callee");
    const place =
      typeof callee === "function" && !types.isProxy(callee) ? `${scriptIdOf(callee)}:${positionOf(callee)}` : "";
    append(bySite, place, node);
  }
  const alike = groupBy(parameters, ({ environment, name }) => environment.block.bindings.get(name));
  for (const group of alike.values()) {
    const { name, environment } = group[0]!;
    const { script, block } = environment;
    const candidates = [...(bySite.get(`${script.id}:${block.site!.position}`) ?? []), ...(bySite.get("") ?? [])];
    if (candidates.length === 0) continue;
    const index = block.mappedParameters!.lastIndexOf(name);
    const showing = markers.mark(group, () => groupBy(candidates, (node) => ownValue(nodes.liveValue(node), index)));
    for (const cell of group.filter((each) => showing.has(each))) {
      const scope = scopeOf(cell);
      (scope.shape.tiedParameters ??= [])[index] = name;
      showing.get(cell)![0]!.shape = { kind: "arguments", scope };
    }
  }
}
