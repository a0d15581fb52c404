// Visits the statements that declare names or open blocks.
import type * as acorn from "acorn";
import type { AnyNode } from "acorn";
import { declare, markCaptured, varBlockOf } from "./blocks.ts";
import { visitTarget } from "./expressions.ts";
import { NOTHING, WHOLE } from "./model.ts";
import { type Pass, rangeOf } from "./pass.ts";
import { visitNamed, declarePattern } from "./sites.ts";
import * as syntax from "./syntax.ts";

export function visitVariables(pass: Pass, node: acorn.VariableDeclaration, isExported: boolean): void {
  const kind = node.kind === "var" || node.kind === "let" ? node.kind : "const";
  const block = kind === "var" ? varBlockOf(pass.block) : pass.block;
  for (const { id, init } of node.declarations) {
    declarePattern(pass, id, block, kind, (binding) => {
      if (isExported) pass.exportedNames.push(binding.name);
      if (kind === "var" && (block !== pass.block || pass.inLoop)) binding.reassigned = true;
    });
    if (!init) continue;
    const isAlias =
      (node.kind === "const" || node.kind === "let") &&
      block.frame !== pass.top &&
      (init.type === "Identifier" || init.type === "MemberExpression" || init.type === "ChainExpression");
    const firstReference = pass.references.length;
    const site = visitNamed(
      pass,
      init,
      id,
      syntax.demandOfPattern(id, (name) => (isAlias ? pass.aliases.placeholderFor(block.bindings.get(name)!) : WHOLE)),
    );
    if (isAlias) pass.aliases.watch(pass.references.slice(firstReference));
    if (id.type !== "Identifier") continue;
    const binding = block.bindings.get(id.name)!;
    binding.initialiser = rangeOf(init);
    if (block === pass.block) binding.definition = site;
  }
}

export function visitDeclaration(pass: Pass, node: AnyNode & { id?: acorn.Identifier | null }): void {
  const site = visitNamed(pass, node)!;
  if (!node.id) return;
  const block = pass.block;
  const isLexical = site.kind === "class" || block !== varBlockOf(block);
  const binding = declare(block, node.id.name, isLexical ? "let" : "var", node.id.start);
  binding.definition = site;
  if (isLexical && site.kind === "function" && !site.isAsync && !site.isGenerator && !block.strict) {
    pass.markSloppy();
    pass.blockFunctions.push(binding);
  }
}

// Sloppy mode allows `if (x) function f() {}`, and treats it as if it had braces.
export function visitClause(pass: Pass, node: acorn.Statement): void {
  if (node.type === "FunctionDeclaration") pass.within("block", node, () => pass.visit(node));
  else pass.visit(node);
}

export function visitExport(pass: Pass, node: acorn.ExportNamedDeclaration | acorn.ExportDefaultDeclaration): void {
  const { declaration } = node;
  if (declaration?.type === "VariableDeclaration") return visitVariables(pass, declaration, true);
  if (declaration) pass.visit(declaration);
  if (declaration?.type === "FunctionDeclaration" || declaration?.type === "ClassDeclaration") {
    if (declaration.id) pass.exportedNames.push(declaration.id.name);
  } else if (node.type === "ExportNamedDeclaration" && !node.source) {
    for (const { local } of node.specifiers) pass.exportedNames.push((local as acorn.Identifier).name);
  }
}

export function visitLoop(pass: Pass, node: AnyNode): void {
  const visitParts = (): void => {
    pass.inLoop = true;
    if (node.type !== "ForInStatement" && node.type !== "ForOfStatement")
      return syntax.forEachChild(node, pass.visitChild);
    if (node.left.type !== "VariableDeclaration") visitTarget(pass, node.left, NOTHING);
    else {
      if (node.left.declarations[0]!.init) pass.markSloppy();
      pass.visit(node.left);
    }
    pass.visit(node.right);
    pass.visit(node.body);
  };
  pass.within("block", node, visitParts, true);
}

export function visitCatch(pass: Pass, node: acorn.CatchClause): void {
  pass.within("catch", node, (block) => {
    // V8 always keeps a plain catch parameter in the scope chain, and lets a `var` of its name through.
    if (node.param?.type === "Identifier") declarePattern(pass, node.param, block, "var", markCaptured);
    else if (node.param) declarePattern(pass, node.param, block, "let");
    pass.visit(node.body);
  });
}
