// Generates cases that put awkward text in every place where the serializer prints some.
import fc from "fast-check";

const PIECES = [
  '"',
  "'",
  "`",
  "\\",
  "${",
  "}",
  "*/",
  "/*",
  "//",
  "</script>",
  "<!--",
  "-->",
  "\n",
  "\r",
  "\u2028",
  "\u2029",
  "\0",
  "\ud800",
  "\udc00",
  "\ufeff",
  "\ufdd0",
  "$&",
  "$1",
  "__proto__",
  "constructor",
  "prototype",
  "default",
  "await",
  "eval",
  "then",
  "__esModule",
  "module.exports",
  "0",
  "-1",
  "#",
  " ",
  "a",
  "é",
  "😀",
  ";globalThis.escaped=1;",
  "//# sourceMappingURL=",
];

const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(""));

function render([content, exportName, scriptName, sourceMap, isSloppy]) {
  const [quoted, name] = [JSON.stringify(content), JSON.stringify(exportName)];
  const inScript = `(${isSloppy ? "function () { return [typeof this, " : "() => { return ["}${quoted}]; })`;
  const source = `import { runInThisContext } from "node:vm";
const text = ${quoted};
const pattern = new RegExp(text.replace(/[\\\\^$.*+?()[\\]{}|]/g, "\\\\$&"));
const named = { [text]() {} }[text];
const renamed = Object.defineProperty(() => {}, "name", { value: text });
const config = { [text]: text, other: 1 };
export const value = [
  text, Object(text), Symbol(text), Symbol.for(text), pattern, new Error(text), named, renamed, named.bind(), new Map([[text, text]]),
  { [text]: { [text]: { [text]: true } } }, { get [text]() {} }, { ${quoted}() {} }, { [Symbol(text)]() {} },
  Object.defineProperty({}, text, { value: { polluted: true } }), ((cycle) => Object.defineProperty(cycle, text, { value: cycle, writable: true, enumerable: true, configurable: true }))({}),
  Array.from({ length: 400 }, () => ({ [text]: text })).slice(0, ${sourceMap ? 400 : 1}),
  class { [text] = 1; [text]() {} }, () => config[${quoted}], runInThisContext(${JSON.stringify(inScript)}, { filename: ${JSON.stringify(scriptName)} }),
];
export const options = { exportName: ${name}, sourceMap: ${sourceMap} };
export const checkResult = ({ map }) => options.sourceMap && JSON.parse(map);
export const observe = (all) => [all, new (all.at(-3))(), all.at(-2)(), all.at(-1)(), "escaped" in globalThis, Reflect.ownKeys(Object.prototype), Reflect.ownKeys(Function.prototype)];`;
  return { extension: "mjs", source };
}

// A module that exports a function as `then` cannot be imported, but the value here is an array.
export const texts = fc
  .tuple(
    text,
    text.map((name) => name.toWellFormed()),
    text,
    fc.boolean(),
    fc.boolean(),
  )
  .map(render);
