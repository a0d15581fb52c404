// Finds in a module's text the keys that it may ask a `Config` for.
import type { AnyNode } from "acorn";
import { parseLeniently, valuesOf, walk } from "../patterns.ts";

/** What the capture met, by the name of the variable or property that held it. */
export interface Held {
  strings: Map<string, string[]>;
  configs: Set<string>;
}

/** One call of a getter. */
export interface Read {
  /** The key, which may have unknown parts. */
  pattern: string;
  /** Whether the getter is one for secrets, such as `requireSecret`. */
  isForSecret: boolean;
}

const GETTER = /^(?:get|require)(Secret)?(?:Boolean|Number|Object)?$/;

/** The last name in `name`, `a.b.name` or `this.#name`. */
function nameOf(node: AnyNode): string {
  if (node.type === "MemberExpression") return node.computed ? "" : nameOf(node.property);
  return node.type === "Identifier" || node.type === "PrivateIdentifier" ? node.name : "";
}

/** Gives the module's string literals, and its calls of a getter on what looks like a `Config`. */
export function findReads(text: string, held: Held): { strings: Set<string>; reads: Read[] } {
  const strings = new Set<string>();
  const calls: { receiver: AnyNode; key: AnyNode; isForSecret: boolean }[] = [];
  const configs = new Set(held.configs);
  const isConfig = (node: AnyNode): boolean =>
    node.type === "NewExpression" ? nameOf(node.callee) === "Config" : configs.has(nameOf(node));
  walk([parseLeniently(text)], (node) => {
    if (node.type === "Literal" && typeof node.value === "string") strings.add(node.value);
    else if (node.type === "TemplateElement") strings.add(node.value.cooked ?? "");
    else if (node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init && isConfig(node.init))
      configs.add(node.id.name);
    else if (node.type === "CallExpression" && node.callee.type === "MemberExpression" && node.arguments[0]) {
      const getter = GETTER.exec(nameOf(node.callee));
      if (getter) calls.push({ receiver: node.callee.object, key: node.arguments[0], isForSecret: !!getter[1] });
    }
  });
  const reads = calls
    .filter(({ receiver }) => isConfig(receiver))
    .flatMap(({ key, isForSecret }) =>
      valuesOf(key, (node) => held.strings.get(nameOf(node))).map((pattern) => ({ pattern, isForSecret })),
    );
  return { strings, reads };
}
