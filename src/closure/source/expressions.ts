// Visits expressions, and works out how much of each value the code around it can observe.
import type * as acorn from "acorn";
import type { AnyNode } from "acorn";
import { type Demand, DIRECT_EVAL, NOTHING, SUPER_CALL, WHOLE } from "./model.ts";
import { type Pass, rangeOf } from "./pass.ts";
import { visitFunction, visitNamed, visitPattern } from "./sites.ts";
import * as syntax from "./syntax.ts";

// Iterative on the left, where generated code chains thousands of operands.
export function visitOperands(
  pass: Pass,
  node: acorn.BinaryExpression | acorn.LogicalExpression,
  demand: Demand,
): void {
  const rights: [AnyNode, Demand][] = [];
  let left: AnyNode = node;
  for (; left.type === "BinaryExpression" || left.type === "LogicalExpression"; left = left.left) {
    if (left.type === "BinaryExpression") demand = left.operator === "===" || left.operator === "!==" ? NOTHING : WHOLE;
    rights.push([left.right, demand]);
  }
  pass.visit(left, demand);
  for (const [right, rightDemand] of rights.reverse()) pass.visit(right, rightDemand);
}

export function visitMember(
  pass: Pass,
  node: acorn.MemberExpression,
  demand: Demand,
  called: boolean,
  written: boolean,
): void {
  const isPrivate = node.property.type === "PrivateIdentifier";
  const key = isPrivate ? undefined : syntax.staticKey(node.property, node.computed);
  if (key === "caller" || key === "arguments") pass.markSloppy();
  pass.visit(node.object, key === undefined ? WHOLE : [{ key, demand, called, written }]);
  if (isPrivate || node.computed) pass.visit(node.property);
}

function visitCallee(pass: Pass, callee: AnyNode): void {
  if (callee.type === "ChainExpression") callee = callee.expression;
  if (callee.type === "MemberExpression") visitMember(pass, callee, WHOLE, true, false);
  else pass.visit(callee);
}

export function visitCall(pass: Pass, node: acorn.CallExpression): void {
  const { callee } = node;
  pass.invoked = syntax.invokedLiteral(callee);
  if (callee.type === "Super") pass.refer(SUPER_CALL, callee, WHOLE);
  else visitCallee(pass, callee);
  if (callee.type === "Identifier") {
    if (node.arguments.length === 1) pass.lastReference.specifier = syntax.literalString(node.arguments[0]);
    if (callee.name === "eval" && !node.optional) {
      pass.markSloppy();
      const [code] = node.arguments;
      const range = code && code.type !== "SpreadElement" ? code : { start: callee.end, end: callee.end };
      pass.refer(DIRECT_EVAL, range, WHOLE).specifier = syntax.literalString(code);
    }
  }
  node.arguments.forEach(pass.visitChild);
}

export function visitNew(pass: Pass, node: acorn.NewExpression): void {
  const [first, templates] = [pass.references.length, pass.templates.length];
  pass.visit(node.callee);
  for (let index = templates; index < pass.templates.length; index++) pass.templates[index]!.isUnderNew = true;
  const leftmost = pass.references[first];
  if (leftmost?.start === node.callee.start) leftmost.role = "constructed";
  node.arguments.forEach(pass.visitChild);
}

export function visitTaggedTemplate(pass: Pass, { start: tagStart, tag, quasi }: acorn.TaggedTemplateExpression): void {
  pass.templates.push({
    ...rangeOf(quasi),
    tagStart,
    isUnderNew: false,
    raw: quasi.quasis.map(({ value }) => value.raw),
    cooked: quasi.quasis.map(({ value }) => value.cooked ?? undefined),
    expressions: quasi.quasis
      .slice(1)
      .map(({ start }, index) => ({ start: quasi.quasis[index]!.end + 2, end: start - 1 })),
  });
  visitCallee(pass, tag);
  quasi.expressions.forEach(pass.visitChild);
}

export function visitUnary(pass: Pass, { operator, argument }: acorn.UnaryExpression): void {
  if (operator === "delete") {
    pass.markSloppy();
    const target = argument.type === "ChainExpression" ? argument.expression : argument;
    if (target.type === "MemberExpression") return visitMember(pass, target, NOTHING, false, true);
  }
  pass.visit(argument, operator === "typeof" || operator === "!" || operator === "void" ? NOTHING : WHOLE);
  if (argument.type !== "Identifier") return;
  if (operator === "typeof" || operator === "delete")
    pass.lastReference.role = operator === "typeof" ? "typeof" : "deleted";
}

export function visitProperty(pass: Pass, node: acorn.Property | acorn.AssignmentProperty): void {
  if (node.computed) pass.visit(node.key);
  else if (node.key.type === "Literal") pass.visit(node.key);
  if (node.method || node.kind !== "init") {
    visitFunction(pass, node.value as acorn.FunctionExpression, "method", node.start).label = syntax.staticKey(
      node.key,
      node.computed,
    );
  } else visitNamed(pass, node.value, node.computed ? undefined : node.key);
  if (node.shorthand) pass.lastReference.role = "shorthand";
}

/** `demand` is what the assignment observes of the target's old value. */
export function visitTarget(pass: Pass, pattern: acorn.Pattern, demand: Demand): void {
  visitPattern(pass, pattern, (target, isShorthand) => {
    if (target.type === "Identifier") {
      const reference = pass.refer(target.name, target, demand);
      reference.written = true;
      if (isShorthand) reference.role = "shorthand";
      return;
    }
    pass.markSloppy();
    if (target.type === "MemberExpression") visitMember(pass, target, demand, false, true);
    else pass.visit(target);
  });
}
