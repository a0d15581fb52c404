// One pass over a script's syntax tree, which collects its blocks, sites and references.
import type * as acorn from "acorn";
import type { AnyNode } from "acorn";
import { Aliases } from "./aliases.ts";
import { createBlock, declare, hoistBlockFunction, markCaptured, resolve, varBlockOf } from "./blocks.ts";
import { findCounters } from "./coverage.ts";
import {
  type Analysis,
  type Binding,
  type BindingKind,
  type Block,
  type BlockKind,
  type ClassParts,
  type Demand,
  DIRECT_EVAL,
  DYNAMIC_IMPORT,
  IMPORT_META,
  type Member,
  NEW_TARGET,
  NOTHING,
  type Range,
  type Reference,
  type Site,
  SUPER,
  SUPER_CALL,
  type TaggedTemplate,
  THIS,
  WHOLE,
} from "./model.ts";
import * as syntax from "./syntax.ts";

/** `canRunTwice` is for the code of an `eval`, which V8 compiles once however often it runs. */
export function analyze(source: string, isModule: boolean, canRunTwice: boolean): Analysis {
  const program = syntax.parseScript(source, isModule);
  const top = createBlock("top", undefined, 0, canRunTwice);
  top.extensible = true;
  top.strict = isModule || syntax.hasUseStrict(program.body);
  top.bindsThis = true;
  const analyzer = new Analyzer(top, source);
  for (const statement of program.body) analyzer.visit(statement);
  return analyzer.finish();
}

const rangeOf = ({ start, end }: Range): Range => ({ start, end });

class Analyzer {
  readonly #top: Block;
  readonly #source: string;
  readonly #sites = new Map<number, Site>();
  readonly #references: Reference[] = [];
  readonly #templates: TaggedTemplate[] = [];
  readonly #blockFunctions: Binding[] = [];
  readonly #exportedNames: string[] = [];
  readonly #aliases = new Aliases();
  #block: Block;
  /** Whether a loop lies between the current block and the current node. */
  #inLoop = false;
  /** Counts the places whose meaning depends on sloppy mode. */
  #sloppyMarks = 0;
  #invoked?: AnyNode;

  constructor(top: Block, source: string) {
    this.#top = this.#block = top;
    this.#source = source;
  }

  finish(): Analysis {
    this.#blockFunctions.forEach(hoistBlockFunction);
    this.#references.forEach(resolve);
    this.#aliases.settle(this.#references);
    for (const name of this.#exportedNames) {
      const binding = this.#top.bindings.get(name)!;
      binding.exported = true;
      markCaptured(binding);
    }
    const counters = findCounters(this.#source, this.#references);
    return { counters, top: this.#top, sites: this.#sites, references: this.#references, templates: this.#templates };
  }

  readonly #visitChild = (child: AnyNode): void => this.visit(child);

  /** `demand` is what the surrounding code can observe of the node's value. */
  visit(node: AnyNode, demand: Demand = WHOLE): void {
    switch (node.type) {
      case "Identifier":
        if (node.name === "arguments") this.#markSloppy();
        else if (node.name !== "eval") this.#checkName(node.name);
        this.#refer(node.name, node, demand);
        return;
      case "Literal":
        if (!this.#block.strict && syntax.isLegacyLiteral(node.raw!)) this.#markSloppy();
        return;
      case "MemberExpression":
        return this.#visitMember(node, demand, false, false);
      case "CallExpression":
        return this.#visitCall(node);
      case "NewExpression":
        return this.#visitNew(node);
      case "ThisExpression":
        this.#markSloppy();
        this.#refer(THIS, node, demand);
        return;
      case "Super":
        this.#refer(SUPER, node, WHOLE);
        return;
      case "PrivateIdentifier":
        this.#refer(`#${node.name}`, node, WHOLE);
        return;
      case "MetaProperty":
        this.#refer(node.meta.name === "new" ? NEW_TARGET : IMPORT_META, node, demand);
        return;
      case "ImportExpression":
        this.#refer(DYNAMIC_IMPORT, { start: node.start, end: node.start + "import".length }, WHOLE).specifier =
          syntax.literalString(node.source);
        return syntax.forEachChild(node, this.#visitChild);
      case "ChainExpression":
        return this.visit(node.expression, demand);
      case "LogicalExpression":
      case "BinaryExpression":
        return this.#visitOperands(node, demand);
      case "ConditionalExpression":
        this.visit(node.test, NOTHING);
        this.visit(node.consequent, demand);
        return this.visit(node.alternate, demand);
      case "UnaryExpression":
        return this.#visitUnary(node);
      case "UpdateExpression":
        return this.#visitTarget(node.argument as acorn.Pattern, WHOLE);
      case "AssignmentExpression":
        this.#visitTarget(node.left, node.operator === "=" ? NOTHING : WHOLE);
        this.#visitNamed(node.right, node.left.type === "MemberExpression" ? node.left.property : node.left);
        return;
      case "TaggedTemplateExpression":
        return this.#visitTaggedTemplate(node);
      case "Property":
        return this.#visitProperty(node);
      case "FunctionExpression":
      case "ArrowFunctionExpression":
      case "ClassExpression":
        this.#visitNamed(node);
        return;
      case "FunctionDeclaration":
      case "ClassDeclaration":
        return this.#visitDeclaration(node);
      case "VariableDeclaration":
        return this.#visitVariables(node, false);
      case "ExpressionStatement":
        return this.visit(node.expression, NOTHING);
      case "IfStatement":
        this.visit(node.test, NOTHING);
        this.#visitClause(node.consequent);
        if (node.alternate) this.#visitClause(node.alternate);
        return;
      case "BlockStatement":
        return this.#within("block", node, () => node.body.forEach(this.#visitChild));
      case "SwitchStatement":
        this.visit(node.discriminant);
        return this.#within("block", node, () => node.cases.forEach(this.#visitChild));
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return this.#visitLoop(node);
      case "CatchClause":
        return this.#visitCatch(node);
      case "WithStatement":
        this.#markSloppy();
        this.visit(node.object);
        return this.#within("with", node, () => this.visit(node.body));
      case "LabeledStatement":
        if (syntax.isReservedInModules(node.label.name) || node.body.type === "FunctionDeclaration") this.#markSloppy();
        return this.visit(node.body);
      case "ImportDeclaration":
        for (const { local } of node.specifiers) {
          const binding = declare(this.#top, local.name, "import", local.start);
          binding.specifier = String(node.source.value);
          markCaptured(binding);
        }
        return;
      case "ExportNamedDeclaration":
      case "ExportDefaultDeclaration":
        return this.#visitExport(node);
      case "ExportAllDeclaration":
      case "BreakStatement":
      case "ContinueStatement":
      case "TemplateElement":
        return;
      default:
        syntax.forEachChild(node, this.#visitChild);
    }
  }

  #markSloppy(): void {
    if (!this.#block.strict) this.#sloppyMarks++;
  }

  #refer(name: string, { start, end }: Range, demand: Demand): Reference {
    const from = this.#block;
    const reference = {
      name,
      start,
      end,
      from,
      to: undefined,
      demand,
      written: false,
      role: undefined,
      specifier: undefined,
    };
    this.#references.push(reference);
    return reference;
  }

  get #lastReference(): Reference {
    return this.#references.at(-1)!;
  }

  #within(kind: BlockKind, { start }: Range, visit: (block: Block) => void, repeats = this.#inLoop): void {
    const around = this.#block;
    const inLoop = this.#inLoop;
    this.#block = createBlock(kind, around, start, repeats);
    this.#inLoop = false;
    visit(this.#block);
    this.#block = around;
    this.#inLoop = inLoop;
  }

  // Iterative on the left, where generated code chains thousands of operands.
  #visitOperands(node: acorn.BinaryExpression | acorn.LogicalExpression, demand: Demand): void {
    const rights: [AnyNode, Demand][] = [];
    let left: AnyNode = node;
    for (; left.type === "BinaryExpression" || left.type === "LogicalExpression"; left = left.left) {
      if (left.type === "BinaryExpression")
        demand = left.operator === "===" || left.operator === "!==" ? NOTHING : WHOLE;
      rights.push([left.right, demand]);
    }
    this.visit(left, demand);
    for (const [right, rightDemand] of rights.reverse()) this.visit(right, rightDemand);
  }

  #visitMember(node: acorn.MemberExpression, demand: Demand, called: boolean, written: boolean): void {
    const isPrivate = node.property.type === "PrivateIdentifier";
    const key = isPrivate ? undefined : syntax.staticKey(node.property, node.computed);
    if (key === "caller" || key === "arguments") this.#markSloppy();
    this.visit(node.object, key === undefined ? WHOLE : [{ key, demand, called, written }]);
    if (isPrivate || node.computed) this.visit(node.property);
  }

  #visitCallee(callee: AnyNode): void {
    if (callee.type === "ChainExpression") callee = callee.expression;
    if (callee.type === "MemberExpression") this.#visitMember(callee, WHOLE, true, false);
    else this.visit(callee);
  }

  #visitCall(node: acorn.CallExpression): void {
    const { callee } = node;
    this.#invoked = syntax.invokedLiteral(callee);
    if (callee.type === "Super") this.#refer(SUPER_CALL, callee, WHOLE);
    else this.#visitCallee(callee);
    if (callee.type === "Identifier") {
      if (node.arguments.length === 1) this.#lastReference.specifier = syntax.literalString(node.arguments[0]);
      if (callee.name === "eval" && !node.optional) {
        this.#markSloppy();
        const [code] = node.arguments;
        const range = code && code.type !== "SpreadElement" ? code : { start: callee.end, end: callee.end };
        this.#refer(DIRECT_EVAL, range, WHOLE).specifier = syntax.literalString(code);
      }
    }
    node.arguments.forEach(this.#visitChild);
  }

  #visitNew(node: acorn.NewExpression): void {
    const first = this.#references.length;
    this.visit(node.callee);
    const leftmost = this.#references[first];
    if (leftmost?.start === node.callee.start) leftmost.role = "constructed";
    node.arguments.forEach(this.#visitChild);
  }

  #visitTaggedTemplate({ tag, quasi }: acorn.TaggedTemplateExpression): void {
    this.#templates.push({
      ...rangeOf(quasi),
      raw: quasi.quasis.map(({ value }) => value.raw),
      cooked: quasi.quasis.map(({ value }) => value.cooked ?? undefined),
      expressions: quasi.quasis
        .slice(1)
        .map(({ start }, index) => ({ start: quasi.quasis[index]!.end + 2, end: start - 1 })),
    });
    this.#visitCallee(tag);
    quasi.expressions.forEach(this.#visitChild);
  }

  #visitUnary({ operator, argument }: acorn.UnaryExpression): void {
    if (operator === "delete") {
      this.#markSloppy();
      const target = argument.type === "ChainExpression" ? argument.expression : argument;
      if (target.type === "MemberExpression") return this.#visitMember(target, NOTHING, false, true);
    }
    this.visit(argument, operator === "typeof" || operator === "!" || operator === "void" ? NOTHING : WHOLE);
    if (argument.type !== "Identifier") return;
    if (operator === "typeof" || operator === "delete")
      this.#lastReference.role = operator === "typeof" ? "typeof" : "deleted";
  }

  #visitProperty(node: acorn.Property | acorn.AssignmentProperty): void {
    if (node.computed) this.visit(node.key);
    else if (node.key.type === "Literal") this.visit(node.key);
    if (node.method || node.kind !== "init") {
      this.#visitFunction(node.value as acorn.FunctionExpression, "method", node.start).label = syntax.staticKey(
        node.key,
        node.computed,
      );
    } else this.#visitNamed(node.value, node.computed ? undefined : node.key);
    if (node.shorthand) this.#lastReference.role = "shorthand";
  }

  /** Visits a value, and gives its site if it is a function or class. */
  #visitNamed(node: AnyNode, name?: AnyNode, demand: Demand = WHOLE): Site | undefined {
    let site: Site;
    if (node.type === "ClassExpression" || node.type === "ClassDeclaration") site = this.#visitClass(node);
    else if (node.type === "ArrowFunctionExpression") site = this.#visitFunction(node, "arrow", node.start);
    else if (node.type === "FunctionExpression" || node.type === "FunctionDeclaration") {
      site = this.#visitFunction(node, "function", node.start);
    } else {
      this.visit(node, demand);
      return undefined;
    }
    site.label ??= name?.type === "Identifier" ? name.name : undefined;
    return site;
  }

  /** Visits the expressions in a pattern, and hands each name or member that it assigns to `assign`. */
  #visitPattern(
    node: acorn.Pattern,
    assign: (target: AnyNode, isShorthand: boolean) => void,
    isShorthand = false,
  ): void {
    switch (node.type) {
      case "ObjectPattern":
        for (const property of node.properties) {
          if (property.type === "RestElement") this.#visitPattern(property, assign);
          else {
            if (property.computed) this.visit(property.key);
            this.#visitPattern(property.value, assign, property.shorthand);
          }
        }
        return;
      case "ArrayPattern":
        for (const element of node.elements) if (element) this.#visitPattern(element, assign);
        return;
      case "RestElement":
        return this.#visitPattern(node.argument, assign);
      case "AssignmentPattern":
        this.#visitPattern(node.left, assign, isShorthand);
        this.#visitNamed(node.right, node.left);
        return;
      default:
        if (node.type === "Identifier") this.#checkName(node.name);
        assign(node, isShorthand);
    }
  }

  #checkName(name: string): void {
    // Even strict code may use `await` as a name, outside a module.
    if (name === "await") this.#sloppyMarks++;
    else if (syntax.isReservedInModules(name) || syntax.isUnassignableWhenStrict(name)) this.#markSloppy();
  }

  /** `demand` is what the assignment observes of the target's old value. */
  #visitTarget(pattern: acorn.Pattern, demand: Demand): void {
    this.#visitPattern(pattern, (target, isShorthand) => {
      if (target.type === "Identifier") {
        const reference = this.#refer(target.name, target, demand);
        reference.written = true;
        if (isShorthand) reference.role = "shorthand";
        return;
      }
      this.#markSloppy();
      if (target.type === "MemberExpression") this.#visitMember(target, demand, false, true);
      else this.visit(target);
    });
  }

  #declarePattern(pattern: acorn.Pattern, block: Block, kind: BindingKind, each?: (binding: Binding) => void): void {
    this.#visitPattern(pattern, (target) => {
      const binding = declare(block, (target as acorn.Identifier).name, kind, target.start);
      each?.(binding);
    });
  }

  #visitVariables(node: acorn.VariableDeclaration, isExported: boolean): void {
    const kind = node.kind === "var" || node.kind === "let" ? node.kind : "const";
    const block = kind === "var" ? varBlockOf(this.#block) : this.#block;
    for (const { id, init } of node.declarations) {
      this.#declarePattern(id, block, kind, (binding) => {
        if (isExported) this.#exportedNames.push(binding.name);
        if (kind === "var" && (block !== this.#block || this.#inLoop)) binding.reassigned = true;
      });
      if (!init) continue;
      const isAlias =
        (node.kind === "const" || node.kind === "let") &&
        block.frame !== this.#top &&
        (init.type === "Identifier" || init.type === "MemberExpression" || init.type === "ChainExpression");
      const firstReference = this.#references.length;
      const site = this.#visitNamed(
        init,
        id,
        syntax.demandOfPattern(id, (name) =>
          isAlias ? this.#aliases.placeholderFor(block.bindings.get(name)!) : WHOLE,
        ),
      );
      if (isAlias) this.#aliases.watch(this.#references.slice(firstReference));
      if (id.type !== "Identifier") continue;
      const binding = block.bindings.get(id.name)!;
      binding.initialiser = rangeOf(init);
      if (block === this.#block) binding.definition = site;
    }
  }

  #visitDeclaration(node: AnyNode & { id?: acorn.Identifier | null }): void {
    const site = this.#visitNamed(node)!;
    if (!node.id) return;
    const block = this.#block;
    const isLexical = site.kind === "class" || block !== varBlockOf(block);
    const binding = declare(block, node.id.name, isLexical ? "let" : "var", node.id.start);
    binding.definition = site;
    if (isLexical && site.kind === "function" && !site.isAsync && !site.isGenerator && !block.strict) {
      this.#markSloppy();
      this.#blockFunctions.push(binding);
    }
  }

  // Sloppy mode allows `if (x) function f() {}`, and treats it as if it had braces.
  #visitClause(node: acorn.Statement): void {
    if (node.type === "FunctionDeclaration") this.#within("block", node, () => this.visit(node));
    else this.visit(node);
  }

  #visitExport(node: acorn.ExportNamedDeclaration | acorn.ExportDefaultDeclaration): void {
    const { declaration } = node;
    if (declaration?.type === "VariableDeclaration") return this.#visitVariables(declaration, true);
    if (declaration) this.visit(declaration);
    if (declaration?.type === "FunctionDeclaration" || declaration?.type === "ClassDeclaration") {
      if (declaration.id) this.#exportedNames.push(declaration.id.name);
    } else if (node.type === "ExportNamedDeclaration" && !node.source) {
      for (const { local } of node.specifiers) this.#exportedNames.push((local as acorn.Identifier).name);
    }
  }

  #visitLoop(node: AnyNode): void {
    const visitParts = (): void => {
      this.#inLoop = true;
      if (node.type !== "ForInStatement" && node.type !== "ForOfStatement")
        return syntax.forEachChild(node, this.#visitChild);
      if (node.left.type !== "VariableDeclaration") this.#visitTarget(node.left, NOTHING);
      else {
        if (node.left.declarations[0]!.init) this.#markSloppy();
        this.visit(node.left);
      }
      this.visit(node.right);
      this.visit(node.body);
    };
    this.#within("block", node, visitParts, true);
  }

  #visitCatch(node: acorn.CatchClause): void {
    this.#within("catch", node, (block) => {
      // V8 always keeps a plain catch parameter in the scope chain, and lets a `var` of its name through.
      if (node.param?.type === "Identifier") this.#declarePattern(node.param, block, "var", markCaptured);
      else if (node.param) this.#declarePattern(node.param, block, "let");
      this.visit(node.body);
    });
  }

  #createSite(
    kind: Site["kind"],
    node: acorn.Function | acorn.Class,
    start: number,
    around: Block,
    inLoop: boolean,
  ): Site {
    const name = node.id?.name;
    if (name !== undefined) this.#checkName(name);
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
      inner: this.#block,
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
    this.#block.site = site;
    return site;
  }

  #visitFunction(node: acorn.Function, kind: "function" | "arrow" | "method", start: number): Site {
    const [around, inLoop, firstReference, marks] = [
      this.#block,
      this.#inLoop,
      this.#references.length,
      this.#sloppyMarks,
    ];
    const { body, params } = node;
    const statements = body.type === "BlockStatement" ? body.body : [];
    const visitBody = (): void =>
      body.type === "BlockStatement" ? statements.forEach(this.#visitChild) : this.visit(body);
    let site!: Site;
    const visitInside = (block: Block): void => {
      site = this.#createSite(kind, node, start, around, inLoop);
      block.strict ||= syntax.hasUseStrict(statements);
      block.bindsThis = kind !== "arrow";
      for (const parameter of params) this.#declarePattern(parameter, block, "var");
      if (params.every(({ type }) => type === "Identifier")) {
        if (block.bindings.size < params.length) this.#markSloppy();
        visitBody();
      } else this.#within("body", body, visitBody);
      // `new Function` prints the name "anonymous" and does not bind it.
      if (node.id && !site.isDeclaration && !block.bindings.has(node.id.name) && !this.#isConstructed(node)) {
        declare(block, node.id.name, "own-name", node.id.start);
      }
    };
    this.#within("function", node, visitInside, inLoop || this.#invoked !== node);
    if (kind === "function") site.position = syntax.parametersStart(this.#source, node);
    if (this.#isConstructed(node)) site.name = undefined;
    site.references.push({ start: firstReference, end: this.#references.length });
    site.needsSloppyMode = this.#sloppyMarks > marks;
    this.#sites.set(site.position, site);
    return site;
  }

  #isConstructed(node: acorn.Function): boolean {
    return node.start === 1 && node.id?.name === "anonymous" && this.#top.repeats && this.#source.endsWith("\n})");
  }

  #visitClass(node: acorn.Class): Site {
    const [around, inLoop] = [this.#block, this.#inLoop];
    const marks = this.#sloppyMarks;
    let site!: Site;
    this.#within("class", node, (block) => {
      site = this.#createSite("class", node, node.start, around, inLoop);
      block.strict = true;
      if (node.id) declare(block, node.id.name, "const", node.id.start);
      if (node.superClass) this.visit(node.superClass);
      const heritage = node.superClass ? rangeOf(node.superClass) : undefined;
      const parts: ClassParts = { heritage, members: [], hasPrivateNames: false };
      site.classParts = parts;
      for (const element of node.body.body) parts.members.push(this.#visitElement(element, site, parts));
    });
    site.needsSloppyMode = this.#sloppyMarks > marks;
    this.#sites.set(site.classParts!.ctor?.position ?? site.position, site);
    return site;
  }

  #visitElement(node: acorn.ClassBody["body"][number], owner: Site, parts: ClassParts): Member {
    const asInitialiser = (visit: () => void): void =>
      this.#within(
        "function",
        node,
        (block) => {
          block.bindsThis = true;
          visit();
        },
        true,
      );
    if (node.type === "StaticBlock") {
      asInitialiser(() => node.body.forEach(this.#visitChild));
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
    if (node.computed) this.visit(node.key);
    if (isPrivate) declare(owner.inner, key!, "private", node.start);
    parts.hasPrivateNames ||= isPrivate;
    const firstReference = this.#references.length;
    if (node.type === "MethodDefinition") {
      member.site = this.#visitFunction(node.value, "method", node.start);
      member.site.member = member;
      member.site.label = key;
      if (kind === "constructor") parts.ctor = member.site;
    } else if (node.value) {
      const { value } = node;
      asInitialiser(() => this.#visitNamed(value, node.computed ? undefined : node.key));
      member.initialiser = { ...rangeOf(value), type: syntax.initialiserType(value) };
    }
    if (kind === "constructor" || (kind === "field" && !node.static)) {
      owner.references.push({ start: firstReference, end: this.#references.length });
    }
    return member;
  }
}
