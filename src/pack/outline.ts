// nft takes about 0.3 ms for each kB that it analyses. Most files of a package only load others by literal names, and
// for those it is given just these loads.

/** Packages whose calls nft follows to further files, and Node's modules that it evaluates paths with. */
const FOLLOWED_BY_NFT =
  /^(?:node:)?(?:fs|path|module|url)$|^(?:express|fastify|pino|bindings|nbind|pkginfo|resolve-from|strong-globalize)$|-gyp|-fs$|^fs-/;

/** Every word that can start a load or a path. In prose, as in "these require care", another word follows. */
const WORD = /__dirname|__filename|require(?![\w$]| [\w$])|\bimport\b|\bfrom\s*(?=["'/])/g;
const REQUIRE = /require\(\s*(?:"([^"\\\n]+)"|'([^'\\\n]+)')\s*\)/y;
const DECLARATION = /(?:from|import)\s*(?:"([^"\\\n]+)"|'([^'\\\n]+)')/y;
/** What may stand in a line before a load, for that to be code beyond doubt. */
const PLAIN_CODE = /^[^"'`/]*$/;
const LONGEST_LINE = 1000;

/** Whether the text from a line's start to `index` shows that a comment is open there. */
function isInComment(source: string, index: number, before: string): boolean {
  if (/^\s*\/\//.test(before)) return true;
  return /^\s*\/?\*/.test(before) && source.lastIndexOf("/*", index) > source.lastIndexOf("*/", index);
}

/** A text with the same loads as `source`, or `source` itself where there may be more to find. */
export function outlineOf(source: string): string {
  const loads = new Set<string>();
  for (const { 0: word, index } of source.matchAll(WORD)) {
    const lineStart = source.lastIndexOf("\n", index) + 1;
    if (index - lineStart > LONGEST_LINE) return source;
    const before = source.slice(lineStart, index);
    if (isInComment(source, index, before)) continue;
    // Another object's method, or a test of the loader's presence.
    if (word === "require" && /(?<!\bmodule|\.)\.$|typeof $/.test(before)) continue;
    // The clause of an import, whose `from` is met next.
    if (word === "import" && /^\s*$/.test(before) && /^\s+[\w$]|^\s*[{*]/.test(source.slice(index + 6, index + 20)))
      continue;
    const pattern = word === "require" ? REQUIRE : DECLARATION;
    pattern.lastIndex = index;
    const [, double, single] = pattern.exec(source) ?? [];
    const specifier = double ?? single;
    if (specifier === undefined || FOLLOWED_BY_NFT.test(specifier) || !PLAIN_CODE.test(before)) return source;
    const literal = JSON.stringify(specifier);
    loads.add(word === "require" ? `require(${literal});` : `import ${literal};`);
  }
  return [...loads].join("\n");
}
