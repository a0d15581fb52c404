// The graph: all that the walk found, as plain data. It holds no live value.
import type { Import, LocatedFile } from "../result.ts";
import type { Block, Site, TaggedTemplate } from "./source/model.ts";
import type { Script } from "./source/script.ts";
import type { NodeHelper } from "./values/node/helpers.ts";

export type Primitive = undefined | null | boolean | number | string | bigint;
export type Value = Primitive | Node;
/** A symbol key is the symbol's node. */
export type Key = string | Node;

export const isNode = (value: Value): value is Node => typeof value === "object" && value !== null;

export const WRITABLE = 1;
export const ENUMERABLE = 2;
export const CONFIGURABLE = 4;
export const ACCESSOR = 8;
/** The flags of a property that assignment made. */
export const PLAIN = WRITABLE | ENUMERABLE | CONFIGURABLE;

export interface Property {
  key: Key;
  /** The getter, for an accessor. */
  value: Value;
  setter: Value;
  flags: number;
}

export const plainProperty = (key: Key, value: Value): Property => ({ key, value, setter: undefined, flags: PLAIN });

export interface VariableEdge {
  kind: "variable";
  name: string;
  script: Script;
  /** Where it is declared. */
  offset?: number;
}

/** How a node was first reached from its parent: by a key, an index, a variable, or a slot that code cannot name. */
export type Edge = string | number | VariableEdge | { kind: "slot"; label: string };

export interface Node<S extends Shape = Shape> {
  id: number;
  parent: Node | undefined;
  edge: Edge;
  shape: S;
  /** Undefined where the shape already gives the right one. */
  prototype: Node | null | undefined;
  /** Those that the shape does not give. A function that is not plain lists them all. */
  properties: Property[];
  /** What few nodes have. */
  extras: Extras | undefined;
}

export interface Extras {
  /** Applied last. The flags of the properties are those from before it. */
  lock?: "preventExtensions" | "seal" | "freeze";
  /** Properties that the shape gives and the value lacks. */
  missing?: Key[];
  /** Methods to call on the new value. */
  steps?: { method: Value; args: Value[] }[];
  /** The value's private state, for each class that gave it some, in order. */
  privates?: PrivateState[];
}

export interface PrivateState {
  owner: Node<FunctionShape>;
  /** False for a class's own static fields. */
  isInstance: boolean;
  fields: Map<string, Value>;
}

export type Shape =
  | { kind: "object" }
  | ArrayShape
  | { kind: "symbol"; description: string | undefined; isRegistered: boolean }
  | BufferShape
  | CollectionShape
  | NamedShape
  | CallShape
  | FunctionShape
  | ScopeShape
  /** A handle on another scope's variable, through which an import stays live. */
  | { kind: "link"; scope: Node<ScopeShape>; name: string }
  /** The `arguments` object that is tied to a scope's parameters. */
  | { kind: "arguments"; scope: Node<ScopeShape> };

export interface ArrayShape {
  kind: "array";
  /** The elements up to the first hole or oddity. */
  elements: Value[];
  length: number;
}

export interface BufferShape {
  kind: "buffer";
  base64: string;
  maxByteLength?: number;
  isShared?: boolean;
  /** It is made empty, and detached once its views exist. */
  isDetached?: boolean;
}

export interface CollectionShape {
  kind: "collection";
  type: "Map" | "Set" | "WeakMap" | "WeakSet";
  entries: Value[][];
}

/** A value that the target has already. */
export interface NamedShape {
  kind: "named";
  root: Root;
  path: Access[];
}

export type Root =
  /** An expression over the target's globals. */
  { kind: "global"; code: string } | { kind: "module"; specifier: string; as: ModuleView };

/** `exports` is a CommonJS module's exports, which `import` can fetch. `required` is what only `require` can fetch. */
export type ModuleView = "exports" | "required" | "namespace";

export interface Access {
  key: Key;
  part: "value" | "get" | "set" | "prototype";
}

/** The functions that an output defines for itself. See src/serialize/helpers.ts. */
export type Helper =
  | NodeHelper
  | "advance"
  | "arguments"
  | "bind"
  | "bindUnseen"
  | "commonjsModule"
  | "dynamicImport"
  | "emptyRegistry"
  | "emptyWeakRef"
  | "error"
  | "finishedGenerator"
  | "fulfilled"
  | "fulfilledUnseen"
  | "importMeta"
  | "lazyPath"
  | "namespace"
  | "path"
  | "pathUrl"
  | "plainImport"
  | "plainRequire"
  | "rejected"
  | "require"
  | "revokedProxy"
  | "stampableProxy"
  | "weakRef";

export interface CallShape {
  kind: "call";
  callee: Node | Helper;
  args: Value[];
  isNew: boolean;
  /** Whether it runs the user's code, which needs all that it captures to be complete. */
  runsCode: boolean;
}

export interface FunctionShape {
  kind: "function";
  script: Script;
  site: Site;
  /** For a closure that uses private names, this or an ancestor is the node of their class. */
  scope: Node<ScopeShape | FunctionShape> | undefined;
  /** Its name, where its properties are otherwise as they were born. They are not listed then. */
  plainName: string | undefined;
  /** Whether the code around it is strict. */
  strict: boolean;
  /** What an arrow, or a method that uses `super`, takes from where it was made. */
  lexical: { receiver?: Value; home?: Node; newTarget?: Value } | undefined;
  classState: ClassState | undefined;
}

export interface ClassState {
  /** False for a class that only lends its private names to closures that were reached without it. */
  isReached: boolean;
  /** The keys of its computed instance fields. */
  fieldKeys: Key[];
  /** The private methods that reached code mentions. */
  privateMethods: Node[];
}

export interface ScopeShape {
  kind: "scope";
  script: Script;
  block: Block;
  parent: Node<ScopeShape | FunctionShape> | undefined;
  variables: Map<string, Variable>;
  withObject: Value;
  /** The variables that are tied to an `arguments` object of the graph, each at its index. */
  tiedParameters: string[] | undefined;
}

export interface Variable {
  /** A `linked` variable holds an object with `read()` and a `value` setter, and uses of it are rewritten. */
  state: "value" | "uninitialised" | "linked";
  value: Value;
}

export interface Graph {
  root: Value;
  nodes: Node[];
  /** Members to install on built-ins before anything else uses them. */
  additions: { holder: Node; property: Property; label: string }[];
  /** The tagged templates whose strings array is in the graph. */
  templates: Map<TaggedTemplate, Node>;
  variables: { from: Node; edge: VariableEdge; value: Value; byEval: boolean }[];
  copiedPackages: { name: string; reason: string; from: Node | undefined }[];
  imports: Import[];
  located: LocatedFile[];
}
