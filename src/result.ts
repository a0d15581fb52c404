/** A package or Node module that the output loads on the target. */
export interface Import {
  /** The name that it is installed under, or `node:fs` and the like. */
  name: string;
  /** The installed version. Node's own modules have none. */
  version?: string;
  /** The real folder that it is installed in here. Node's own modules have none. */
  directory?: string;
  /** What the output passes to `import` or `require`, with the real file that each one loads here. */
  entries: { specifier: string; file?: string; loader: "import" | "require" }[];
}

/** Something that was copied into the output. */
export interface Capture {
  /** A variable that a function captures, a package copied by value, or a member added to a built-in. */
  kind: "variable" | "package" | "built-in member";
  /** The variable's, package's or member's name. */
  name: string;
  /** The chain that pulled it in, such as `handler > loadUser > config`. */
  readonly path: string;
  /** The index in `captures` of the variable that it was reached through. */
  parent?: number;
  /** `file:line` of a variable's declaration. */
  readonly place?: string;
  /** Why it was copied. */
  reason: string;
  /** About how many characters of output it accounts for, with all that was first reached through it. */
  size: number;
}

/** A source file whose place the output depends on. See the `locate` option. */
export interface LocatedFile {
  /** Its real path here. */
  file: string;
  /** The text of the reached functions that use the place, through `__dirname`, `import.meta` or `require`. */
  usedBy: string[];
  /** Whether that text is from an ES module. */
  isModule: boolean;
}

/** What `serialize` gives. */
export interface SerializeResult {
  /** The module. */
  text: string;
  /** Its source map as JSON, when `sourceMap` is set. */
  map?: string;
  /** What the target must have installed. */
  imports: Import[];
  /** What was copied, and why. */
  readonly captures: Capture[];
  /** The source files whose place on the target the output relies on. */
  located: LocatedFile[];
}
