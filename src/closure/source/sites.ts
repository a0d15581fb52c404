// Visits functions, classes and the patterns that bind their parameters.
import type * as acorn from "acorn";
import type { AnyNode } from "acorn";
import { declare } from "./blocks.ts";
import {
  type Binding,
  type BindingKind,
  type Block,
  type ClassParts,
  type Demand,
  type Member,
  type Site,
  WHOLE,
} from "./model.ts";
import { type Pass, rangeOf } from "./pass.ts";
import * as syntax from "./syntax.ts";

/** Visits a value, and gives its site if it is a function or class. */
export function visitNamed(pass: Pass, node: AnyNode, name?: AnyNode, demand: Demand = WHOLE): Site | undefined {
  let site: Site;
  if (node.type === "ClassExpression" || node.type === "ClassDeclaration") site = visitClass(pass, node);
  else if (node.type === "ArrowFunctionExpression") site = visitFunction(pass, node, "arrow", node.start);
  else if (node.type === "FunctionExpression" || node.type === "FunctionDeclaration") {
    site = visitFunction(pass, node, "function", node.start);
  } else {
    pass.visit(node, demand);
    return undefined;
  }
  site.label ??= name?.type === "Identifier" ? name.name : undefined;
  return site;
}

export function visitFunction(
  pass: Pass,
  node: acorn.Function,
  kind: "function" | "arrow" | "method",
  start: number,
): Site {
  const [around, inLoop, firstReference, marks] = [pass.block, pass.inLoop, pass.references.length, pass.sloppyMarks];
  const { body, params } = node;
  const statements = body.type === "BlockStatement" ? body.body : [];
  const visitBody = (): void =>
    body.type === "BlockStatement" ? statements.forEach(pass.visitChild) : pass.visit(body);
  let site!: Site;
  const visitInside = (block: Block): void => {
    site = createSite(pass, kind, node, start, around, inLoop);
    block.strict ||= syntax.hasUseStrict(statements);
    block.bindsThis = kind !== "arrow";
    for (const parameter of params) declarePattern(pass, parameter, block, "var");
    if (params.every(({ type }) => type === "Identifier")) {
      if (block.bindings.size < params.length) pass.markSloppy();
      visitBody();
    } else pass.within("body", body, visitBody);
    // `new Function` prints the name "anonymous" and does not bind it.
    if (node.id && !site.isDeclaration && !block.bindings.has(node.id.name) && !isConstructed(pass, node)) {
      declare(block, node.id.name, "own-name", node.id.start);
    }
  };
  pass.within("function", node, visitInside, inLoop || pass.invoked !== node);
  if (kind === "function") site.position = syntax.parametersStart(pass.source, node);
  if (isConstructed(pass, node)) site.name = undefined;
  site.references.push({ start: firstReference, end: pass.references.length });
  site.needsSloppyMode = pass.sloppyMarks > marks;
  pass.sites.set(site.position, site);
  return site;
}

function isConstructed(pass: Pass, node: acorn.Function): boolean {
  return node.start === 1 && node.id?.name === "anonymous" && pass.top.repeats && pass.source.endsWith("\n})");
}

function visitClass(pass: Pass, node: acorn.Class): Site {
  const [around, inLoop] = [pass.block, pass.inLoop];
  const marks = pass.sloppyMarks;
  let site!: Site;
  pass.within("class", node, (block) => {
    site = createSite(pass, "class", node, node.start, around, inLoop);
    block.strict = true;
    if (node.id) declare(block, node.id.name, "const", node.id.start);
    if (node.superClass) pass.visit(node.superClass);
    const heritage = node.superClass ? rangeOf(node.superClass) : undefined;
    const parts: ClassParts = { heritage, members: [], hasPrivateNames: false };
    site.classParts = parts;
    for (const element of node.body.body) parts.members.push(visitElement(pass, element, site, parts));
  });
  site.needsSloppyMode = pass.sloppyMarks > marks;
  pass.sites.set(site.classParts!.ctor?.position ?? site.position, site);
  return site;
}

function visitElement(pass: Pass, node: acorn.ClassBody["body"][number], owner: Site, parts: ClassParts): Member {
  const asInitialiser = (visit: () => void): void =>
    pass.within(
      "function",
      node,
      (block) => {
        block.bindsThis = true;
        visit();
      },
      true,
    );
  if (node.type === "StaticBlock") {
    asInitialiser(() => node.body.forEach(pass.visitChild));
    return { ...rangeOf(node), kind: "static-block", owner, isStatic: true, isPrivate: false };
  }
  const key = node.computed ? undefined : syntax.staticKey(node.key, false);
  const isPrivate = node.key.type === "PrivateIdentifier";
  const kind = node.type === "PropertyDefinition" ? "field" : node.kind;
  const member: Member = {
    ...rangeOf(node),
    kind,
    owner,
    isStatic: node.static,
    key,
    isPrivate,
    keyRange: rangeOf(node.key),
  };
  if (node.computed) pass.visit(node.key);
  if (isPrivate) declare(owner.inner, key!, "private", node.start);
  parts.hasPrivateNames ||= isPrivate;
  const firstReference = pass.references.length;
  if (node.type === "MethodDefinition") {
    member.site = visitFunction(pass, node.value, "method", node.start);
    member.site.member = member;
    member.site.label = key;
    if (kind === "constructor") parts.ctor = member.site;
  } else if (node.value) {
    const { value } = node;
    asInitialiser(() => visitNamed(pass, value, node.computed ? undefined : node.key));
    member.initialiser = { ...rangeOf(value), type: syntax.initialiserType(value) };
  }
  if (kind === "constructor" || (kind === "field" && !node.static)) {
    owner.references.push({ start: firstReference, end: pass.references.length });
  }
  return member;
}

function createSite(
  pass: Pass,
  kind: Site["kind"],
  node: acorn.Function | acorn.Class,
  start: number,
  around: Block,
  inLoop: boolean,
): Site {
  const name = node.id?.name;
  if (name !== undefined) pass.checkName(name);
  const site: Site = {
    kind,
    name,
    label: name,
    start,
    end: node.end,
    position: node.start,
    bodyStart: node.body.start,
    bodyEnd: node.body.end,
    block: around,
    inner: pass.block,
    isDeclaration: node.type.endsWith("Declaration"),
    isAsync: "async" in node && node.async,
    isGenerator: "generator" in node && node.generator,
    startsWithClass: node.body.type === "BlockStatement" && syntax.startsWithClass(node.body.body),
    inLoop,
    parameters: "params" in node ? node.params : [],
    references: [],
    needsSloppyMode: false,
    member: undefined,
    classParts: undefined,
  };
  pass.block.site = site;
  return site;
}

/** Visits the expressions in a pattern, and hands each name or member that it assigns to `assign`. */
export function visitPattern(
  pass: Pass,
  node: acorn.Pattern,
  assign: (target: AnyNode, isShorthand: boolean) => void,
  isShorthand = false,
): void {
  switch (node.type) {
    case "ObjectPattern":
      for (const property of node.properties) {
        if (property.type === "RestElement") visitPattern(pass, property, assign);
        else {
          if (property.computed) visitComputedKey(pass, property);
          visitPattern(pass, property.value, assign, property.shorthand);
        }
      }
      return;
    case "ArrayPattern":
      for (const element of node.elements) if (element) visitPattern(pass, element, assign);
      return;
    case "RestElement":
      return visitPattern(pass, node.argument, assign);
    case "AssignmentPattern":
      visitPattern(pass, node.left, assign, isShorthand);
      visitNamed(pass, node.right, node.left);
      return;
    default:
      if (node.type === "Identifier") pass.checkName(node.name);
      assign(node, isShorthand);
  }
}

export function declarePattern(
  pass: Pass,
  pattern: acorn.Pattern,
  block: Block,
  kind: BindingKind,
  each?: (binding: Binding) => void,
): void {
  visitPattern(pass, pattern, (target) => {
    const binding = declare(block, (target as acorn.Identifier).name, kind, target.start);
    each?.(binding);
  });
}

function visitComputedKey(pass: Pass, property: acorn.AssignmentProperty): void {
  const first = pass.references.length;
  pass.visit(property.key);
  const key = pass.references[first];
  if (key) pass.computedProperties.push([property, key]);
}
