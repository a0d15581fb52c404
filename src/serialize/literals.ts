// Data as source text. Whatever a string holds, it stays a string.
import type { Primitive } from "../closure/graph.ts";

// Beyond JSON's escapes: what ends a line or an HTML script, and the noncharacters that mark origins for source maps.
const UNSAFE = /<[/!]|[\u2028\u2029\ufdd0-\ufdef]/g;
const escapeUnsafe = (text: string): string =>
  text.replace(UNSAFE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}${found.slice(1)}`);

export const quote = (text: string): string => escapeUnsafe(JSON.stringify(text));

/** JSON has double quotes all over, so single ones take fewer escapes. */
export const quoteJson = (json: string): string => `'${escapeUnsafe(json.replace(/['\\]/g, "\\$&"))}'`;

/** Code as a template literal, which keeps its lines. */
export const quoteCode = (code: string): string =>
  `\`${code.replace(/[`\\]|\$\{/g, "\\$&").replace(/\p{Surrogate}/gu, (half) => `\\u${half.charCodeAt(0).toString(16)}`)}\``;

export function primitive(value: Primitive): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

const isPlainName = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);

/** A key in an object literal. Written any other way, `__proto__` would set the prototype. */
export const propertyName = (key: string): string =>
  key === "__proto__" ? '["__proto__"]' : isPlainName(key) ? key : quote(key);

export const access = (key: string): string => (isPlainName(key) ? `.${key}` : `[${quote(key)}]`);

const DEEPEST_INDENT = 10;

/** One item a line, so that a changed value changes one line. */
export function block(open: string, items: readonly string[], close: string, depth: number): string {
  if (items.length === 0) return open + close;
  const isFlat = depth >= DEEPEST_INDENT;
  const line = isFlat ? "" : `\n${"  ".repeat(depth)}`;
  const separator = isFlat ? ", " : `,${line}  `;
  // `join` would copy a large item again at each level around it.
  const inside = items.reduce((text, item) => text + separator + item);
  return isFlat ? open + inside + close : `${open}${line}  ${inside},${line}${close}`;
}
