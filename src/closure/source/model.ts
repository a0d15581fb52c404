// What source analysis knows of one script. A *block* is a scope as written, and a *site* is a function or class as
// written. At run time a block has any number of scopes, and a site any number of closures.
import type { Pattern } from "acorn";

export interface Range {
  start: number;
  end: number;
}

export type BlockKind =
  /** A script's own, and whatever surrounds it: the CommonJS wrapper, or the caller of `eval`. */
  | "top"
  /** Parameters, and the body too where they are simple. A field initialiser or static block counts as one. */
  | "function"
  /** The body of a function whose parameters are not simple. */
  | "body"
  | "block"
  | "catch"
  | "with"
  /** A class's own name and its private names. */
  | "class";

export interface Block {
  kind: BlockKind;
  parent?: Block;
  depth: number;
  start: number;
  /** The block of the function that it runs in, or the top block. */
  frame: Block;
  /** The function or class that it belongs to, for those kinds. */
  site?: Site;
  bindings: Map<string, Binding>;
  /** The names that V8 keeps in the block's entry of `[[Scopes]]`. */
  captured: string[];
  /** The name of a function expression, where a closure inside it can reach that. */
  ownName?: string;
  strict: boolean;
  /** Whether `this`, `arguments`, `new.target` and `super` stop here. */
  bindsThis: boolean;
  /** Whether it has at most one scope for each run of its script. */
  once: boolean;
  /** Whether it can be entered several times for one scope of its parent. */
  repeats: boolean;
  /** Whether a direct `eval` can reach its variables. */
  seenByEval: boolean;
  /** Whether it can hold variables that the source does not declare: a sloppy `eval`'s, a wrapper's, or another script's. */
  extensible: boolean;
  /** The parameters that a sloppy function's `arguments` is tied to. */
  mappedParameters?: string[];
}

export type BindingKind = "var" | "let" | "const" | "import" | "arguments" | "own-name" | "private";

export interface Binding {
  name: string;
  kind: BindingKind;
  block: Block;
  start: number;
  captured: boolean;
  reassigned: boolean;
  /** Whether a function inside its block assigns it, which can happen long after the block has run. */
  assignedByClosure: boolean;
  exported: boolean;
  /** The function or class that its declaration gives it. */
  definition?: Site;
  initialiser?: Range;
  /** The module that an import comes from. */
  specifier?: string;
}

/** How much of a value some code can observe: all of it, or only the listed properties. */
export type Demand = readonly PropertyUse[] | typeof WHOLE;
export const WHOLE = "whole";
export const NOTHING: Demand = [];

export interface PropertyUse {
  key: string;
  demand: Demand;
  /** Called as a method, which hands the object on as `this`. */
  called: boolean;
  written: boolean;
}

/** The names of references that are syntax rather than variables. No identifier is spelled like them. */
export const THIS = "this";
export const SUPER = "super";
export const SUPER_CALL = "super()";
export const NEW_TARGET = "new.target";
export const IMPORT_META = "import.meta";
export const DYNAMIC_IMPORT = "import()";
/** Its range is that of the code that is evaluated. */
export const DIRECT_EVAL = "eval()";

export interface Reference extends Range {
  name: string;
  from: Block;
  /** The block that binds it. Undefined for a name that the script does not declare. */
  to?: Block;
  demand: Demand;
  written: boolean;
  /** The syntax around it, where a rewrite has to know. */
  role?: "shorthand" | "constructed" | "typeof" | "deleted";
  /** The argument, where it is called with one literal string. */
  specifier?: string;
}

export interface Site extends Range {
  kind: "function" | "arrow" | "method" | "class";
  /** The name in its own text. */
  name?: string;
  /** Its label in generated code: its name, or else the variable or key that it is assigned to. */
  label?: string;
  /** Where V8 says that it is. */
  position: number;
  bodyStart: number;
  bodyEnd: number;
  /** The block that it is written in. For a class, the one around the class's own block. */
  block: Block;
  /** Its own outermost block. */
  inner: Block;
  isDeclaration: boolean;
  isAsync: boolean;
  isGenerator: boolean;
  /** Whether a class declaration that runs code is the first thing that it does. */
  startsWithClass: boolean;
  /** Whether it can be evaluated several times for one scope of `block`. */
  inLoop: boolean;
  parameters: Pattern[];
  /** The references in the code that runs when it is called, as ranges of indices into the script's list. */
  references: Range[];
  /** Whether its text would fail or behave otherwise in an ES module. */
  needsSloppyMode: boolean;
  /** For a method, its place in a class. */
  member?: Member;
  classParts?: ClassParts;
}

export interface Member extends Range {
  kind: "constructor" | "method" | "get" | "set" | "field" | "static-block";
  owner: Site;
  isStatic: boolean;
  /** Undefined where it is computed. A private name starts with `#`. */
  key?: string;
  isPrivate: boolean;
  keyRange?: Range;
  /** A method's function. */
  site?: Site;
  initialiser?: Range & { type: "function" | "class" | "literal" | "other" };
}

export interface ClassParts {
  heritage?: Range;
  members: Member[];
  /** The written constructor. */
  ctor?: Site;
  hasPrivateNames: boolean;
}

export interface TaggedTemplate extends Range {
  tagStart: number;
  /** Whether it is part of the callee of a `new`, which would take the arguments of a call in its place. */
  isUnderNew: boolean;
  raw: string[];
  cooked: (string | undefined)[];
  expressions: Range[];
}

export interface Analysis {
  top: Block;
  sites: Map<number, Site>;
  references: Reference[];
  templates: TaggedTemplate[];
  /** Coverage counters, which are left out. */
  counters: Map<Reference, Range>;
}
