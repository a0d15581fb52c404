// A tagged template passes the same strings array on every evaluation. Where the graph holds that array, or the
// template's text is written out twice, the output has to hand the one array to each copy.
import { types } from "node:util";
import { groupBy } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { haveSameHiddenClass } from "../../v8/natives.ts";
import { type Node, PLAIN } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { pathTo } from "../paths.ts";
import { isObject, ownValue } from "../reflect.ts";
import type { Subject } from "../scopes/environments.ts";
import type { Range, TaggedTemplate } from "../source/model.ts";

const contains = (outer: Range, inner: Range): boolean => outer.start <= inner.start && inner.end <= outer.end;

export function findTemplates(nodes: Nodes, closures: readonly Subject[]): Map<TaggedTemplate, Node> {
  const found = new Map<TaggedTemplate, Node>();
  const byScript = [...groupBy(closures, ({ script }) => script)].filter(([{ templates }]) => templates.length > 0);
  if (byScript.length === 0) return found;
  const held = groupBy(
    nodes.all.filter((node) => isStringsArray(node) && isFromEngine(nodes.liveValue(node))),
    (node) => JSON.stringify(ownValue(nodes.liveValue(node), "raw")),
  );
  for (const [{ templates }, subjects] of byScript) {
    const sites = [...new Set(subjects.map(({ site }) => site))];
    const alike = groupBy(templates, ({ raw }) => JSON.stringify(raw));
    for (const template of templates) {
      const copies = sites.filter((site) => contains(site, template));
      const arrays = copies.length > 0 ? (held.get(JSON.stringify(template.raw)) ?? []) : [];
      if (arrays.length === 1 && alike.get(JSON.stringify(template.raw))!.length === 1) found.set(template, arrays[0]!);
      else if (arrays.length > 0) {
        const hint = "Make the templates' texts differ, or do not keep the array.";
        throw new Refusal("a strings array that could belong to several tagged templates", "unsupported", hint).at(
          pathTo(arrays[0]),
        );
      } else if (copies.filter(({ member }) => !member || !copies.includes(member.owner)).length > 1)
        found.set(template, stringsArray(nodes, template));
    }
  }
  return found;
}

const STRINGS = ((strings: TemplateStringsArray) => strings)``;

/** A compiler's imitation of a strings array has another hidden class. So has a real one of another realm. */
const isFromEngine = (array: unknown): boolean =>
  isObject(array) && (Reflect.getPrototypeOf(array) !== Array.prototype || haveSameHiddenClass(array, STRINGS));

function isStringsArray({ shape, extras, properties: [raw, ...others] }: Node): boolean {
  return (
    shape.kind === "array" &&
    extras?.lock === "freeze" &&
    raw?.key === "raw" &&
    raw.flags !== PLAIN &&
    others.length === 0
  );
}

function stringsArray(nodes: Nodes, template: TaggedTemplate): Node {
  const [strings, raw] = [nodes.list(template.cooked, undefined), nodes.list(template.raw, undefined)];
  strings.properties = [{ key: "raw", value: raw, setter: undefined, flags: 0 }];
  strings.extras = raw.extras = { lock: "freeze" };
  return strings;
}

/** Whether reached code gets hold of the value by evaluating a tagged template. Caches use such arrays as keys. */
export function isStringsOfReachedTemplate(value: unknown, closures: readonly Subject[]): boolean {
  const raw = ownValue(value, "raw");
  if (!Array.isArray(raw) || types.isProxy(raw) || !Object.isFrozen(raw)) return false;
  return closures.some(({ script, site }) => {
    const alike = script.templates.filter(
      (template) =>
        template.raw.length === raw.length && template.raw.every((text, index) => text === ownValue(raw, index)),
    );
    return alike.length === 1 && contains(site, alike[0]!);
  });
}
