// Decides where each function comes from in the output. Some are born with something else: a method with its class,
// a prototype with its function, a declared function with its scope. Those need no code of their own.
import { append, groupBy } from "../collections.ts";
import { Refusal } from "../errors.ts";
import { pathTo } from "../closure/paths.ts";
import {
  ACCESSOR,
  type FunctionShape,
  isNode,
  type Key,
  type Node,
  type ScopeShape,
  type Value,
} from "../closure/graph.ts";
import type { Member } from "../closure/source/model.ts";
import { type Script, textOf } from "../closure/source/script.ts";
import { usesOf } from "../closure/source/uses.ts";

export type FunctionNode = Node<FunctionShape>;
export type ScopeNode = Node<ScopeShape>;

export type Origin =
  | { kind: "declared"; scope: ScopeNode; name: string }
  | { kind: "prototype"; owner: FunctionNode }
  | { kind: "member"; holder: Node; key: Key; part: "value" | "get" | "set" }
  | { kind: "private-method"; owner: FunctionNode; member: Member };

export interface Origins {
  of: Map<Node, Origin>;
  /** The prototype object that each function is born with. */
  prototypes: Map<Node, Node>;
  /** For each class, the methods that it still holds where its text put them. */
  members: Map<Node, Map<Member, Node>>;
  /** The methods that stay in a class's text, because some evaluation of it holds them. */
  keptMembers: Set<Member>;
  /** The scripts whose code is written in sloppy mode. */
  sloppy: Set<Script>;
}

export const isFunctionNode = (value: Value): value is FunctionNode => isNode(value) && value.shape.kind === "function";
export const isScopeNode = (node: Node): node is ScopeNode => node.shape.kind === "scope";
export const parentScopeOf = ({
  shape,
}: Node<ScopeShape | FunctionShape>): Node<ScopeShape | FunctionShape> | undefined =>
  shape.kind === "scope" ? shape.parent : shape.scope;
export const ownData = ({ properties }: Node, key: Key): Value =>
  properties.find((each) => each.key === key && !(each.flags & ACCESSOR))?.value;

export const isComputedInstanceField = ({ kind, key, isStatic }: Member): boolean =>
  kind === "field" && key === undefined && !isStatic;

export function findOrigins(nodes: readonly Node[], format: "esm" | "cjs"): Origins {
  const functions = nodes.filter(isFunctionNode);
  const origins: Origins = {
    of: new Map(),
    prototypes: new Map(),
    members: new Map(),
    keptMembers: new Set(),
    sloppy: new Set(),
  };
  const scopes = nodes.filter(isScopeNode);
  for (const { shape } of new Map(functions.map((node) => [node.shape.site, node])).values())
    if (format === "cjs" ? !shape.strict : needsScriptMode(shape)) origins.sloppy.add(shape.script);
  for (const { shape } of scopes)
    if (shape.block.kind === "with" || shape.tiedParameters) origins.sloppy.add(shape.script);
  for (const node of functions) claimPrototype(origins, node);
  for (const node of functions) if (node.shape.classState) claimMembers(origins, node);
  for (const instances of groupBy(scopes, ({ shape }) => shape.block).values()) claimDeclared(origins, instances);
  return origins;
}

function needsScriptMode({ script, site, strict }: FunctionShape): boolean {
  if (script.isModule) return false;
  const text = textOf(script, site);
  // A module has no HTML-like comments.
  return (usesOf(script, site).needsSloppyMode && (!strict || text.includes("await"))) || /<!--|^\s*-->/m.test(text);
}

function claimPrototype({ of, prototypes }: Origins, owner: FunctionNode): void {
  const { site } = owner.shape;
  const prototype = ownData(owner, "prototype");
  if (!isNode(prototype) || prototype.shape.kind !== "object" || of.has(prototype)) return;
  const isBornWithOne =
    site.classParts ?? (site.kind === "function" && !site.isAsync && ownData(prototype, "constructor") === owner);
  const isMadeByConstructor = prototype.extras?.privates?.some((state) => !state.owner.shape.site.classParts!.heritage);
  if (!(isBornWithOne || site.isGenerator) || isMadeByConstructor) return;
  of.set(prototype, { kind: "prototype", owner });
  prototypes.set(owner, prototype);
}

function encloses(outer: Node | undefined, inner: Node<ScopeShape | FunctionShape> | undefined): boolean {
  while (inner && inner !== outer) inner = parentScopeOf(inner);
  return inner === outer;
}

function claimMembers(origins: Origins, owner: FunctionNode): void {
  const { site, classState } = owner.shape;
  const members = new Map<Member, Node>();
  origins.members.set(owner, members);
  for (const method of classState!.privateMethods.filter(isFunctionNode)) {
    if (method.shape.lexical?.home && !classState!.isReached) {
      throw new Refusal(
        "a private method that uses `super`, without its class",
        "unsupported",
        "Capture the class too.",
      ).at(pathTo(method));
    }
    origins.of.set(method, { kind: "private-method", owner, member: method.shape.site.member! });
  }
  for (const holder of [origins.prototypes.get(owner), owner]) {
    for (const { key, value, setter, flags } of holder?.properties ?? []) {
      const parts =
        flags & ACCESSOR
          ? ([
              ["get", value],
              ["set", setter],
            ] as const)
          : ([["value", value]] as const);
      for (const [part, method] of parts) {
        const member = isFunctionNode(method) ? method.shape.site.member : undefined;
        if (member?.owner !== site || origins.of.has(method as Node) || members.has(member)) continue;
        const isInPlace =
          member.isStatic === (holder === owner) &&
          (member.key ?? key) === key &&
          (member.kind === "method" ? "value" : member.kind) === part;
        if (
          !isInPlace ||
          !sharesScopeWith(owner, method as FunctionNode) ||
          ((method as FunctionNode).shape.lexical?.home ?? holder) !== holder
        )
          continue;
        origins.of.set(method as Node, { kind: "member", holder: holder!, key, part });
        origins.keptMembers.add(member);
        members.set(member, method as Node);
      }
    }
  }
}

/** Whether the method would close over the same variables if it were made with the class. */
function sharesScopeWith(owner: FunctionNode, { shape: { scope } }: FunctionNode): boolean {
  if (scope === owner) return true;
  if (scope?.shape.kind === "scope" && scope.shape.block === owner.shape.site.inner) {
    return (
      [...scope.shape.variables.values()].every(({ value }) => value === owner) &&
      encloses(scope.shape.parent, owner.shape.scope)
    );
  }
  return encloses(scope, owner.shape.scope);
}

/** Whether a site's text makes the right function wherever it stands, with nothing handed in. */
export function standsAlone({ sloppy }: Origins, { site, script, lexical, strict }: FunctionShape): boolean {
  const { classParts } = site;
  if (classParts)
    return (
      !classParts.heritage &&
      !classParts.hasPrivateNames &&
      classParts.members.every(
        ({ key, kind, isStatic }) =>
          key !== undefined || (isStatic && kind !== "method" && kind !== "get" && kind !== "set"),
      )
    );
  return !lexical && !(strict && sloppy.has(script)) && !usesOf(script, site).borrowsArguments;
}

function claimDeclared(origins: Origins, instances: readonly ScopeNode[]): void {
  const { bindings } = instances[0]!.shape.block;
  const holders = new Map<string, ScopeNode[]>();
  for (const scope of instances) {
    for (const name of scope.shape.variables.keys()) {
      if (bindings.get(name)?.definition && name !== "arguments") append(holders, name, scope);
    }
  }
  for (const [name, scopes] of holders) {
    const values = scopes.map(({ shape }) => shape.variables.get(name)!.value);
    const isOwn = (value: Value, index: number): boolean =>
      isFunctionNode(value) &&
      value.shape.site === bindings.get(name)!.definition &&
      !origins.of.has(value) &&
      standsAlone(origins, value.shape) &&
      encloses(value.shape.scope, scopes[index]);
    if (!values.every(isOwn) || new Set(values).size < values.length) continue;
    values.forEach((value, index) => origins.of.set(value as Node, { kind: "declared", scope: scopes[index]!, name }));
  }
}
