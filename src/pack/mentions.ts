// Reads code for the paths that it builds and the modules that it loads. It goes by the shape of an expression,
// since a reached function comes without the imports that say which `join` or `require` it calls.
import { unescape } from "node:querystring";
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { joined, parseLeniently, valuesOf, walk } from "../patterns.ts";

/** A path that code builds on a folder. */
export interface PathMention {
  /** What is added to some folder, such as `views/\0.html`. */
  tail: string;
  /** Whether that folder is plainly the one of the source file. */
  isBesideSource: boolean;
}

/** A `require` or `import()` in code. */
export interface LoadMention {
  /** It may have unknown parts. */
  specifier: string;
  loader: "import" | "require";
  /** Whether the code only asks for the module's path. */
  onlyResolves?: boolean;
}

/** What a piece of code says about files. */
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

/** What a function's text mentions. It may be a method or a class member, which parse only in their holder. */
export function mentionsInFunction(text: string): Mentions {
  let failure: unknown;
  for (const member of [`(${text}\n)`, `({${text}\n})`, `(class extends Object {${text}\n})`]) {
    // An arrow may use the `new.target` of a function around it.
    const source = `(function () {${member}})`;
    try {
      return mentionsIn(source, [parseLeniently(source)]);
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

  walk(roots, (node, parts) => {
    if (parts) noteConcatenation(parts);
    else if (node.type === "CallExpression" || node.type === "NewExpression") noteCall(node);
    else if (node.type === "ImportExpression") noteLoad(node.source, "import");
    else if (node.type === "Literal" && typeof node.value === "string") found.strings.push(node.value);
  });
  return found;
}

function pathOfRelativeUrl(url: string): string[] {
  if (/^(?:\/|[a-z][\w+.-]*:)/i.test(url)) return [];
  return [unescape(url.replace(/[?#].*/s, ""))];
}
