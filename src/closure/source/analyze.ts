// One pass over a script's syntax tree, which collects its blocks, sites and references.
import type * as acorn from "acorn";
import type { AnyNode } from "acorn";
import { createBlock, declare, hoistBlockFunction, markCaptured, resolve } from "./blocks.ts";
import { findCounters } from "./coverage.ts";
import {
  visitCall,
  visitMember,
  visitNew,
  visitOperands,
  visitProperty,
  visitTaggedTemplate,
  visitTarget,
  visitUnary,
} from "./expressions.ts";
import {
  type Analysis,
  type Demand,
  DYNAMIC_IMPORT,
  IMPORT_META,
  NEW_TARGET,
  NOTHING,
  SUPER,
  THIS,
  WHOLE,
} from "./model.ts";
import { noteComputedProperty } from "./parameters.ts";
import { Pass } from "./pass.ts";
import { visitNamed } from "./sites.ts";
import { visitCatch, visitClause, visitDeclaration, visitExport, visitLoop, visitVariables } from "./statements.ts";
import * as syntax from "./syntax.ts";

/** `canRunTwice` is for the code of an `eval`, which V8 compiles once however often it runs. */
export function analyze(source: string, isModule: boolean, canRunTwice: boolean): Analysis {
  const program = syntax.parseScript(source, isModule);
  const top = createBlock("top", undefined, 0, canRunTwice);
  top.extensible = true;
  top.strict = isModule || syntax.hasUseStrict(program.body);
  top.bindsThis = true;
  const pass = new Pass(top, source, visit);
  for (const statement of program.body) pass.visit(statement);
  return finish(pass);
}

function finish(pass: Pass): Analysis {
  pass.blockFunctions.forEach(hoistBlockFunction);
  pass.references.forEach(resolve);
  for (const [property, key] of pass.computedProperties) noteComputedProperty(pass.source, property, key);
  pass.aliases.settle(pass.references);
  for (const name of pass.exportedNames) {
    const binding = pass.top.bindings.get(name)!;
    binding.exported = true;
    markCaptured(binding);
  }
  const counters = findCounters(pass.source, pass.references);
  return { counters, top: pass.top, sites: pass.sites, references: pass.references, templates: pass.templates };
}

function visit(pass: Pass, node: AnyNode, demand: Demand): void {
  switch (node.type) {
    case "Identifier":
      if (node.name === "arguments") pass.markSloppy();
      else if (node.name !== "eval") pass.checkName(node.name);
      pass.refer(node.name, node, demand);
      return;
    case "Literal":
      if (!pass.block.strict && syntax.isLegacyLiteral(node.raw!)) pass.markSloppy();
      return;
    case "MemberExpression":
      return visitMember(pass, node, demand, false, false);
    case "CallExpression":
      return visitCall(pass, node);
    case "NewExpression":
      return visitNew(pass, node);
    case "ThisExpression":
      pass.markSloppy();
      pass.refer(THIS, node, demand);
      return;
    case "Super":
      pass.refer(SUPER, node, WHOLE);
      return;
    case "PrivateIdentifier":
      pass.refer(`#${node.name}`, node, WHOLE);
      return;
    case "MetaProperty":
      pass.refer(node.meta.name === "new" ? NEW_TARGET : IMPORT_META, node, demand);
      return;
    case "ImportExpression":
      pass.refer(DYNAMIC_IMPORT, { start: node.start, end: node.start + "import".length }, WHOLE).specifier =
        syntax.literalString(node.source);
      return syntax.forEachChild(node, pass.visitChild);
    case "ChainExpression":
      return pass.visit(node.expression, demand);
    case "LogicalExpression":
    case "BinaryExpression":
      return visitOperands(pass, node, demand);
    case "ConditionalExpression":
      pass.visit(node.test, NOTHING);
      pass.visit(node.consequent, demand);
      return pass.visit(node.alternate, demand);
    case "UnaryExpression":
      return visitUnary(pass, node);
    case "UpdateExpression":
      return visitTarget(pass, node.argument as acorn.Pattern, WHOLE);
    case "AssignmentExpression":
      visitTarget(pass, node.left, node.operator === "=" ? NOTHING : WHOLE);
      visitNamed(pass, node.right, node.left.type === "MemberExpression" ? node.left.property : node.left);
      return;
    case "TaggedTemplateExpression":
      return visitTaggedTemplate(pass, node);
    case "Property":
      return visitProperty(pass, node);
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "ClassExpression":
      visitNamed(pass, node);
      return;
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return visitDeclaration(pass, node);
    case "VariableDeclaration":
      return visitVariables(pass, node, false);
    case "ExpressionStatement":
      return pass.visit(node.expression, NOTHING);
    case "IfStatement":
      pass.visit(node.test, NOTHING);
      visitClause(pass, node.consequent);
      if (node.alternate) visitClause(pass, node.alternate);
      return;
    case "BlockStatement":
      return pass.within("block", node, () => node.body.forEach(pass.visitChild));
    case "SwitchStatement":
      pass.visit(node.discriminant);
      return pass.within("block", node, () => node.cases.forEach(pass.visitChild));
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return visitLoop(pass, node);
    case "CatchClause":
      return visitCatch(pass, node);
    case "WithStatement":
      pass.markSloppy();
      pass.visit(node.object);
      return pass.within("with", node, () => pass.visit(node.body));
    case "LabeledStatement":
      if (syntax.isReservedInModules(node.label.name) || node.body.type === "FunctionDeclaration") pass.markSloppy();
      return pass.visit(node.body);
    case "ImportDeclaration":
      for (const { local } of node.specifiers) {
        const binding = declare(pass.top, local.name, "import", local.start);
        binding.specifier = String(node.source.value);
        markCaptured(binding);
      }
      return;
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return visitExport(pass, node);
    case "ExportAllDeclaration":
    case "BreakStatement":
    case "ContinueStatement":
    case "TemplateElement":
      return;
    default:
      syntax.forEachChild(node, pass.visitChild);
  }
}
