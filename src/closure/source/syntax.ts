// Small questions about syntax trees.
import type {
  AnyNode,
  ClassBody,
  Expression,
  Function as FunctionNode,
  Parser,
  Pattern,
  PrivateIdentifier,
  Program,
} from "acorn";
import { loadAcorn } from "../../libraries.ts";
import { type Demand, type PropertyUse, WHOLE } from "./model.ts";

const skip = (): void => {};
let lenient: typeof Parser | undefined;

// V8 has accepted the text already. Acorn need not check it again, and its check for duplicate names is quadratic.
function lenientParser(): typeof Parser {
  return loadAcorn().Parser.extend((Base) => {
    class Lenient extends Base {}
    const checks = [
      "declareName",
      "checkLocalExport",
      "checkUnreserved",
      "checkParams",
      "checkLValSimple",
      "checkLValPattern",
      "validateRegExpFlags",
      "validateRegExpPattern",
    ];
    Object.assign(Lenient.prototype, Object.fromEntries(checks.map((name) => [name, skip])));
    return Lenient;
  });
}

export function parseScript(source: string, isModule: boolean): Program {
  // The allowances cover CommonJS and the code of a direct eval.
  return (lenient ??= lenientParser()).parse(source, {
    ecmaVersion: "latest",
    sourceType: isModule ? "module" : "commonjs",
    allowSuperOutsideMethod: true,
    checkPrivateFields: false,
  });
}

/** Calls `visit` on each child. Acorn creates the fields of most nodes in source order. */
export function forEachChild(node: AnyNode, visit: (child: AnyNode) => void): void {
  for (const key in node) {
    const child = node[key as keyof AnyNode] as unknown as AnyNode | (AnyNode | null)[] | null;
    if (typeof child !== "object" || child === null) continue;
    if (Array.isArray(child)) {
      for (const item of child) if (item) visit(item);
    } else if (typeof child.type === "string") visit(child);
  }
}

/** The key of a property or member access, where the source spells it out. */
export function staticKey(key: Expression | PrivateIdentifier, computed: boolean): string | undefined {
  if (key.type === "Literal") return key.regex ? undefined : String(key.value);
  if (computed) return literalString(key);
  return key.type === "PrivateIdentifier" ? `#${key.name}` : (key as { name: string }).name;
}

export function literalString(node: AnyNode | undefined): string | undefined {
  if (node?.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0]!.value.cooked!;
  return undefined;
}

export function hasUseStrict(body: readonly AnyNode[]): boolean {
  for (const statement of body) {
    if (statement.type !== "ExpressionStatement" || statement.directive === undefined) return false;
    if (statement.directive === "use strict") return true;
  }
  return false;
}

/** What destructuring into `pattern` observes of a value. */
export function demandOfPattern(pattern: Pattern, demandOfName: (name: string) => Demand): Demand {
  if (pattern.type === "Identifier") return demandOfName(pattern.name);
  if (pattern.type === "AssignmentPattern") return demandOfPattern(pattern.left, demandOfName);
  if (pattern.type !== "ObjectPattern") return WHOLE;
  const uses: PropertyUse[] = [];
  for (const property of pattern.properties) {
    if (property.type === "RestElement") return WHOLE;
    const key = staticKey(property.key, property.computed);
    if (key === undefined) return WHOLE;
    uses.push({ key, demand: demandOfPattern(property.value, demandOfName), called: false, written: false });
  }
  return uses;
}

const RESERVED_IN_MODULES = new Set(
  "await implements interface let package private protected public static yield".split(" "),
);

export const isReservedInModules = (name: string): boolean => RESERVED_IN_MODULES.has(name);
export const isUnassignableWhenStrict = (name: string): boolean => name === "eval" || name === "arguments";

/** Whether a literal has a legacy octal number or escape, which strict mode rejects. */
export const isLegacyLiteral = (raw: string): boolean => /^0\d|^["'].*\\(?:0\d|[1-9])/s.test(raw);

/** The function that a call runs straight away, as in `(function () {})()` and `(function () {}).call(this)`. */
export function invokedLiteral(callee: AnyNode): AnyNode | undefined {
  if (
    callee.type === "MemberExpression" &&
    /^(?:call|apply)$/.test(staticKey(callee.property, callee.computed) ?? "")
  ) {
    callee = callee.object;
  }
  const isAnonymous = callee.type === "ArrowFunctionExpression" || (callee.type === "FunctionExpression" && !callee.id);
  return isAnonymous ? callee : undefined;
}

const SPACE_OR_COMMENT = String.raw`(?:\s|/\*[^]*?\*/|//.*)*`;
const UP_TO_PARAMETERS = new RegExp(String.raw`(?:${SPACE_OR_COMMENT}[^(/\s])*${SPACE_OR_COMMENT}`, "y");

export function parametersStart(source: string, node: FunctionNode): number {
  UP_TO_PARAMETERS.lastIndex = node.id?.end ?? node.start;
  UP_TO_PARAMETERS.test(source);
  return UP_TO_PARAMETERS.lastIndex;
}

/** Sorts a field's initialiser by what running it does. Only an anonymous function or class takes the field's name. */
export function initialiserType(node: Expression): "function" | "class" | "literal" | "other" {
  if (node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression") return "function";
  if (node.type === "ClassExpression" && !node.id) return "class";
  return node.type === "Literal" ? "literal" : "other";
}

/** Whether a class declaration runs code before any statement does. */
export function startsWithClass(statements: readonly AnyNode[]): boolean {
  for (const node of statements) {
    if (node.type === "BlockStatement")
      return startsWithClass([...node.body, ...statements.slice(statements.indexOf(node) + 1)]);
    if (node.type === "TryStatement" || node.type === "LabeledStatement")
      return startsWithClass([node.type === "TryStatement" ? node.block : node.body]);
    if (node.type === "ClassDeclaration") {
      if (node.body.body.some(runsStaticCode)) return true;
    } else if (node.type === "VariableDeclaration" ? node.declarations.some(({ init }) => init) : !isInert(node))
      return false;
  }
  return false;
}

const runsStaticCode = (element: ClassBody["body"][number]): boolean =>
  element.type === "StaticBlock" ||
  (element.static &&
    element.type === "PropertyDefinition" &&
    !!element.value &&
    !["function", "literal"].includes(initialiserType(element.value)));

const isInert = (node: AnyNode): boolean =>
  node.type === "FunctionDeclaration" ||
  node.type === "EmptyStatement" ||
  (node.type === "ExpressionStatement" && node.expression.type === "Literal");
