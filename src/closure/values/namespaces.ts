// Module namespace objects. Only `import` can make a real one, so the output has a stand-in that acts the same.
import { ensure } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { UNINITIALISED, variableIn } from "../../v8/slots.ts";
import { type CallShape, type Node, plainProperty, type Property } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { packageOf } from "../packages/installed.ts";
import { pathThrough, pathTo } from "../paths.ts";
import { type Demand, type PropertyUse, WHOLE } from "../source/model.ts";
import { textOf } from "../source/script.ts";

/** One export in a stand-in. */
export interface Export {
  namespace: Record<string, unknown>;
  name: string;
  /** Makes it follow a variable that reached code assigns. */
  link(link: Node): void;
}

interface Parts {
  values: Node;
  links: Node;
  byName: Map<string, Property>;
}

export class Namespaces {
  readonly exports: Export[] = [];
  readonly #nodes: Nodes;
  readonly #ignoresReceiver: (fn: Function) => boolean;
  readonly #parts = new Map<Node, Parts>();

  constructor(nodes: Nodes, ignoresReceiver: (fn: Function) => boolean) {
    this.#nodes = nodes;
    this.#ignoresReceiver = ignoresReceiver;
  }

  readWhole(node: Node, namespace: object): void {
    this.#partsOf(node);
    (node.shape as CallShape).args[2] = true;
    for (const name of Object.getOwnPropertyNames(namespace)) this.#readExport(node, namespace, name, WHOLE);
  }

  /** False if a method gets hold of the whole namespace. */
  readPart(node: Node, namespace: object, wanted: ReadonlySet<readonly PropertyUse[]>): boolean {
    const uses = [...wanted].flat().filter(({ key }) => key in namespace);
    const escapes = ({ key, called }: PropertyUse): boolean => {
      const value = variableIn(namespace as Record<string, unknown>, key);
      return called && typeof value === "function" && !this.#ignoresReceiver(value);
    };
    if (uses.some(escapes)) return false;
    this.#partsOf(node);
    for (const { key, demand } of uses) this.#readExport(node, namespace, key, demand);
    return true;
  }

  /** Refuses a stand-in where the program's own code could tell it from a real namespace. */
  finish(): void {
    const whole = [...this.#parts.keys()].find((node) => (node.shape as CallShape).args[2]);
    if (!whole || !this.#nodes.all.some(testsForNamespace)) return;
    const what = "a module namespace beside code that uses `isModuleNamespaceObject`";
    throw new Refusal(what, "unsupported", "Capture the exports, not the namespace.").at(pathTo(whole));
  }

  #partsOf(node: Node): Parts {
    return ensure(this.#parts, node, () => {
      const [values, links] = [this.#nodes.record([], node), this.#nodes.record([], node)];
      node.shape = { kind: "call", callee: "namespace", args: [values, links], isNew: false, runsCode: false };
      return { values, links, byName: new Map() };
    });
  }

  #readExport(node: Node, object: object, name: string, demand: Demand): void {
    const { values, links, byName } = this.#partsOf(node);
    const namespace = object as Record<string, unknown>;
    const live = variableIn(namespace, name);
    if (live === UNINITIALISED)
      throw new Refusal("an export whose module is still loading").at(pathThrough(node, name));
    const value = this.#nodes.visit(live, node, name, demand);
    if (byName.has(name)) return;
    const property = plainProperty(name, value);
    byName.set(name, property);
    values.properties.push(property);
    this.exports.push({ namespace, name, link: (link) => void links.properties.push(plainProperty(name, link)) });
  }
}

const TEST = "isModuleNamespaceObject";

function testsForNamespace({ shape }: Node): boolean {
  if (shape.kind !== "function") return false;
  const { script, site } = shape;
  return !packageOf(script.file) && textOf(script, site).includes(TEST);
}
