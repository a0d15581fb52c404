// In a copied package, a variable that holds randomness goes back to its initialiser.
import { dirname } from "node:path";
import { types } from "node:util";
import { runInThisContext } from "node:vm";
import { Refusal } from "../../errors.ts";
import { privateKeysOf } from "../../v8/natives.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { variableIn } from "../../v8/slots.ts";
import type { Node, Value } from "../graph.ts";
import { languageRoute } from "../host/realm.ts";
import type { Nodes } from "../nodes.ts";
import { chainOf, isObject, ownValue } from "../reflect.ts";
import type { Cell } from "../scopes/cells.ts";
import { lookUp } from "../scopes/environments.ts";
import type { Binding } from "../source/model.ts";
import { type Script, textOf } from "../source/script.ts";
import { bindingOf, originOf, referencesIn } from "./flow.ts";
import { packageOf, requireFrom } from "./installed.ts";
import { refills } from "./pools.ts";
import { drawnOnFirstUse, isDrawnAtLoad, ownersOf } from "./members.ts";
import { programSets } from "./program.ts";
import { isRandom } from "./randomness.ts";

const LITERAL = /^(?:-?[\d.]+|''|""|null|undefined|void 0|true|false)$/;

/** The initialiser as a value, or as a function that the output calls at load. */
export function redraw(nodes: Nodes, session: Session, { environment, name, reader, edge }: Cell): Value {
  const { script } = environment;
  const given = new Map<string, unknown>();
  const declared = new Map<string, string>();

  const initialiserOf = (binding: Binding): string => {
    const { reassigned, name: own } = binding;
    const range = originOf(binding);
    if (!range) {
      const required = destructuredFrom(script, binding);
      if (required) {
        provide("require", undefined);
        return required;
      }
      if (own === name || reassigned) return "undefined";
      const hint = "List the package in `external`, or have what holds it rebuilt at load with `replace`.";
      throw new Refusal(`random state whose initialiser needs ${own}, which is gone`, "unsupported", hint);
    }
    for (const reference of referencesIn(script, range))
      if (!reference.to || reference.to.depth <= environment.block.depth) provide(reference.name, bindingOf(reference));
    return textOf(script, range);
  };

  // The engine keeps only the variables that some function mentions. The others are worked out again.
  const provide = (needed: string, binding: Binding | undefined): void => {
    if (given.has(needed) || declared.has(needed) || needed === name) return;
    const found = lookUp(environment, needed);
    const value = found && variableIn(found.environment.holders[found.holder]!, needed);
    if (found && !isRandom(session, script, binding, value)) given.set(needed, value);
    else if (binding) declared.set(needed, initialiserOf(binding));
    else if (needed === "require") given.set(needed, requireFrom(dirname(script.file!)));
  };

  const text = initialiserOf(environment.block.bindings.get(name)!);
  if (LITERAL.test(text)) return runInThisContext(text) as Value;
  const body = [...declared].map(([each, value]) => `const ${each} = ${value};`).join(" ");
  const make = runInThisContext(
    `"use strict"; (${[...given.keys()].join(", ")}) => () => { ${body} return ${text}; }`,
  ) as Function;
  return nodes.rebuilt(make(...given.values()), reader.node, edge);
}

/** An expression for a variable that was declared as `const { name } = require("module")`. */
function destructuredFrom({ source }: Script, { name, start }: Binding): string | undefined {
  const opening = source.lastIndexOf("{", start);
  const [, pattern, call] = /^(\{[^{}=]*\})\s*=\s*(require\([^()]*\))\s*[;,\n]/.exec(source.slice(opening)) ?? [];
  return pattern && start < opening + pattern.length ? `((${pattern}) => ${name})(${call})` : undefined;
}

/** Where a value is a pool of bytes that a package's object refills as it goes, has it drawn again. Says whether it is one. */
export function redrawPool(nodes: Nodes, session: Session, node: Node, bytes: object): boolean {
  if (!ArrayBuffer.isView(bytes) || !types.isTypedArray(bytes)) return false;
  const holder = node.parent && nodes.liveValue(node.parent);
  const prototypes = isObject(holder) && !types.isProxy(holder) ? [...chainOf(Reflect.getPrototypeOf(holder))] : [];
  const methods = prototypes
    .filter((prototype) => !languageRoute(prototype))
    .flatMap((prototype) =>
      Object.getOwnPropertyNames(prototype)
        .filter((key) => key !== "constructor")
        .map((key) => ownValue(prototype, key)),
    )
    .filter(
      (method): method is Function =>
        typeof method === "function" && packageOf(scriptOf(session, method)?.file) !== undefined,
    );
  if (methods.length === 0) return false;
  const keys = [...Object.getOwnPropertyNames(holder), ...privateKeysOf(holder as object)].filter(
    (key) => (typeof key === "string" ? ownValue(holder, key) : (holder as Record<symbol, unknown>)[key]) === bytes,
  );
  if (!keys.some((key) => methods.some((method) => refills(method, typeof key === "string" ? key : key.description!))))
    return false;
  const empty = Buffer.isBuffer(bytes)
    ? `Buffer.alloc(${bytes.length})`
    : `new ${bytes[Symbol.toStringTag]}(${bytes.length})`;
  const make = runInThisContext(`"use strict"; (fill) => () => fill(${empty})`) as Function;
  node.shape = nodes.rebuilt(
    make(process.getBuiltinModule("node:crypto").randomFillSync),
    node.parent,
    node.edge,
  ).shape;
  return true;
}

/** The same as `redraw` for a class's static members: those that it draws on first use, and those that their initialiser draws. */
export function redrawMembers(nodes: Nodes, session: Session, node: Node, fn: Function): void {
  if (node.shape.kind !== "function" || node.properties.length === 0) return;
  const { script, site } = node.shape;
  const subject = { fn, script, site };
  const unfilled = drawnOnFirstUse(subject);
  for (const property of node.properties) {
    const { key } = property;
    if (typeof key !== "string") continue;
    const range = site.classParts?.members.find((member) => member.isStatic && member.key === key)?.initialiser;
    const isDrawn = range && isDrawnAtLoad(subject, key, range) && !referencesIn(script, range).some(({ to }) => to);
    if (!(isDrawn || unfilled.includes(key)) || programSets(session, key, ownersOf(subject))) continue;
    property.value = isDrawn
      ? nodes.rebuilt(runInThisContext(`"use strict"; () => (${textOf(script, range)})`), node, key)
      : null;
  }
}
