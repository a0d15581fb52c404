// Reads code for the paths that it builds and the modules that it loads. It goes by the shape of an expression,
// since a reached function comes without the imports that say which `join` or `require` it calls.
import { unescape } from "node:querystring";
import { type AnyNode, type CallExpression, type NewExpression, parse } from "acorn";

/** Stands in a path for a part that is only known at run time. */
export const UNKNOWN = "\0";

export interface PathMention {
  /** What is added to some folder, such as `views/\0.html`. */
  tail: string;
  /** Whether that folder is plainly the one of the source file. */
  isBesideSource: boolean;
}

export interface LoadMention {
  /** It may have unknown parts. */
  specifier: string;
  loader: "import" | "require";
  /** Whether the code only asks for the module's path. */
  onlyResolves?: boolean;
}

export interface Mentions {
  paths: PathMention[];
  loads: LoadMention[];
  /** Every string literal. */
  strings: string[];
  /** Whether it reads or runs its own source file. */
  opensItself: boolean;
}

const OWN_PLACE = /__dirname|__filename|import\.?meta/i;
const OWN_FILE = /^(?:[\w$.]*(?:URL|Path)\()*(?:__filename|import\.meta\.(?:url|filename))\)*$/;
const REQUIRE = /^(?:[\w$]*require[\w$]*|req|.*createRequire\)?\(.*\))(?:\.resolve)?$/is;
const ELSEWHERE = /tmpdir|homedir|cwd\(|process\.env/;
const ADDRESS = /url|uri|host|origin|endpoint/i;
const MOST_ALTERNATIVES = 64;

/** Matches the texts that one with unknown parts can turn out to be. */
export const matcherOf = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll(UNKNOWN, ".*")}$`, "s");

/** What a function's text mentions. It may be a method or a class member, which parse only in their holder. */
export function mentionsInFunction(text: string): Mentions {
  let failure: unknown;
  for (const member of [`(${text}\n)`, `({${text}\n})`, `(class extends Object {${text}\n})`]) {
    // An arrow may use the `new.target` of a function around it.
    const source = `(function () {${member}})`;
    try {
      return mentionsIn(source, [parseLeniently(source, "script")]);
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

/** What a serialized module mentions, apart from its helpers, whose names begin with `$`. */
export function mentionsInModule(text: string, format: "esm" | "cjs"): Mentions {
  const { body } = parseLeniently(text, format === "esm" ? "module" : "script");
  return mentionsIn(
    text,
    body.filter(({ start }) => !text.startsWith("const $", start)),
  );
}

const parseLeniently = (source: string, sourceType: "module" | "script"): ReturnType<typeof parse> =>
  parse(source, {
    ecmaVersion: "latest",
    sourceType,
    allowImportExportEverywhere: true,
    allowSuperOutsideMethod: true,
    checkPrivateFields: false,
  });

function mentionsIn(source: string, roots: AnyNode[]): Mentions {
  const found: Mentions = { paths: [], loads: [], strings: [], opensItself: false };
  const textOf = (node: AnyNode): string => source.slice(node.start, node.end);
  const notePath = (head: AnyNode, tails: string[]): void => {
    const isBesideSource = OWN_PLACE.test(textOf(head));
    if (!isBesideSource && (head.type === "Literal" || ELSEWHERE.test(textOf(head)))) return;
    for (const tail of tails) found.paths.push({ tail, isBesideSource });
  };
  const noteLoad = (argument: AnyNode, loader: "import" | "require", onlyResolves = false): void => {
    for (const specifier of valuesOf(argument)) found.loads.push({ specifier, loader, onlyResolves });
  };
  const noteCall = ({ callee, arguments: [first, ...rest] }: CallExpression | NewExpression): void => {
    if (!first) return;
    const name = textOf(callee);
    if (name === "import.meta.resolve") noteLoad(first, "import", true);
    else if (REQUIRE.test(name)) noteLoad(first, "require", name.endsWith(".resolve"));
    else if (/\b(?:join|resolve)\d*\)?$/.test(name) && rest.length > 0) notePath(first, joined(rest, "/"));
    else if (/\bURL$/.test(name) && rest[0]) notePath(rest[0], valuesOf(first).flatMap(pathOfRelativeUrl));
    else if (/read|open|worker|fork/i.test(name) && OWN_FILE.test(textOf(first))) found.opensItself = true;
  };
  const noteConcatenation = ([head, ...rest]: AnyNode[]): void => {
    if (!head || (ADDRESS.test(textOf(head)) && !OWN_PLACE.test(textOf(head)))) return;
    notePath(
      head,
      joined(rest, "").filter((tail) => tail.startsWith("/")),
    );
  };

  const pending = [...roots];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const parts = partsOf(node);
    if (parts) noteConcatenation(parts);
    else if (node.type === "CallExpression" || node.type === "NewExpression") noteCall(node);
    else if (node.type === "ImportExpression") noteLoad(node.source, "import");
    else if (node.type === "Literal" && typeof node.value === "string") found.strings.push(node.value);
    for (const child of parts ?? Object.values(node).flat()) if (isNode(child)) pending.push(child);
  }
  return found;
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";

/** The pieces of a template or a chain of `+`. */
function partsOf(node: AnyNode): AnyNode[] | undefined {
  if (node.type === "TemplateLiteral") {
    return [...node.quasis.filter(({ value }) => value.cooked), ...node.expressions].sort((a, b) => a.start - b.start);
  }
  const parts: AnyNode[] = [];
  for (; node.type === "BinaryExpression" && node.operator === "+"; node = node.left) parts.push(node.right);
  return parts.length > 0 ? [node, ...parts.reverse()] : undefined;
}

/** The strings that an expression can give. */
function valuesOf(node: AnyNode): string[] {
  if (node.type === "Literal") return [String(node.value)];
  if (node.type === "TemplateElement") return [node.value.cooked!];
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(valuesOf);
  if (node.type === "LogicalExpression") return [node.left, node.right].flatMap(valuesOf);
  const parts = partsOf(node);
  return parts ? joined(parts, "") : [UNKNOWN];
}

function joined(parts: readonly AnyNode[], separator: string): string[] {
  let results: string[] | undefined;
  for (const part of parts) {
    const all = valuesOf(part);
    const values = (results?.length ?? 1) * all.length > MOST_ALTERNATIVES ? [UNKNOWN] : all;
    results = results?.flatMap((start) => values.map((value) => start + separator + value)) ?? values;
  }
  return results ?? [];
}

function pathOfRelativeUrl(url: string): string[] {
  if (/^(?:\/|[a-z][\w+.-]*:)/i.test(url)) return [];
  return [unescape(url.replace(/[?#].*/s, ""))];
}
