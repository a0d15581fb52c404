// In a copied package, a variable that holds randomness goes back to its initialiser.
import { dirname } from "node:path";
import { runInThisContext } from "node:vm";
import { Refusal } from "../../errors.ts";
import type { Session } from "../../v8/session.ts";
import { variableIn } from "../../v8/slots.ts";
import type { Node, Value } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import type { Cell } from "../scopes/cells.ts";
import { lookUp } from "../scopes/environments.ts";
import type { Binding } from "../source/model.ts";
import { bindingOf, referencesIn, textOf } from "./flow.ts";
import { requireFrom } from "./installed.ts";
import { drawnMembers, isDrawnAtLoad, isRandom, originOf } from "./randomness.ts";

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

/** The same for a class's static members: those that it draws on first use, and those that their initialiser draws. */
export function redrawMembers(nodes: Nodes, node: Node, fn: Function): void {
  if (node.shape.kind !== "function" || node.properties.length === 0) return;
  const { script, site } = node.shape;
  const drawn = drawnMembers(script, fn);
  for (const property of node.properties) {
    const { key } = property;
    if (typeof key !== "string") continue;
    if (drawn.includes(key)) property.value = null;
    const range = site.classParts?.members.find((member) => member.isStatic && member.key === key)?.initialiser;
    const text = textOf(script, range);
    if (!range || !isDrawnAtLoad(key, text)) continue;
    const needsVariables = referencesIn(script, range).some(({ to }) => to);
    if (!needsVariables) property.value = nodes.rebuilt(runInThisContext(`"use strict"; () => (${text})`), node, key);
  }
}
