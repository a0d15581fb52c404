// Works out what has to be done to a function, a class or a prototype after its text has made it.
import { ensure } from "../collections.ts";
import {
  ACCESSOR,
  CONFIGURABLE,
  type Extras,
  isNode,
  type Key,
  type Node,
  type Property,
  type Value,
  WRITABLE,
} from "../closure/graph.ts";
import type { Member, Site } from "../closure/source/model.ts";
import { lengthOf } from "../closure/source/parameters.ts";
import {
  type FunctionNode,
  isComputedInstanceField,
  isFunctionNode,
  type Origins,
  ownData,
  type ScopeNode,
} from "./origins.ts";

/** The part of a node that is applied after it is made. A string stands for a built-in prototype. */
export interface Body {
  prototype: Node | string | null | undefined;
  properties: Property[];
  extras: Extras | undefined;
}

export const isEmpty = ({ prototype, properties, extras }: Body): boolean =>
  prototype === undefined && properties.length === 0 && !extras;

/** The key of a computed method that its class no longer holds. It is deleted again at once. */
const UNUSED_KEY = "unused method";
/** The value of a property that must not stay as it is born. */
const JUNK = {} as Node;

const data = (key: Key, value: Value, flags: number): Property => ({ key, value, setter: undefined, flags });

export class Bodies {
  /** The class that each derived class extends in the output. Left out, it extends null until it is filled in. */
  readonly parents = new Map<Node, Node>();
  readonly #origins: Origins;
  readonly #bodies = new Map<Node, Body>();
  readonly #names = new Map<Site, string>();

  constructor(nodes: readonly Node[], origins: Origins) {
    this.#origins = origins;
    const tied = new Map<unknown, number>();
    const others = nodes.filter(({ shape }) => shape.kind !== "object" && shape.kind !== "array");
    others.forEach((node) => {
      if (isFunctionNode(node)) this.#diffFunction(node);
      else if (node.shape.kind === "scope" && node.shape.tiedParameters)
        tied.set(node.shape.block, Math.max(tied.get(node.shape.block) ?? 0, node.shape.tiedParameters.length));
    });
    for (const node of tied.size > 0 ? others : [])
      if (node.shape.kind === "arguments")
        this.#diffArguments(node, node.shape.scope, tied.get(node.shape.scope.shape.block)!);
  }

  of(node: Node): Body {
    return this.#bodies.get(node) ?? node;
  }

  /** The name that the output gives each closure of a site that has none in its own text. */
  nameFor(node: FunctionNode): string {
    const name = node.shape.plainName ?? ownData(node, "name");
    return ensure(this.#names, node.shape.site, () => (typeof name === "string" ? name : ""));
  }

  /** The keys of the computed members in a class's text, in order. */
  computedKeys(node: FunctionNode): Key[] {
    const { site, classState } = node.shape;
    let field = 0;
    return site.classParts!.members.flatMap((member) => {
      if (isComputedInstanceField(member)) return [classState!.fieldKeys[field++] ?? UNUSED_KEY];
      return member.key === undefined && this.#origins.keptMembers.has(member) ? [this.#keyOf(node, member)] : [];
    });
  }

  #keyOf(owner: Node, member: Member): Key {
    const method = this.#origins.members.get(owner)!.get(member);
    return member.key ?? (method ? (this.#origins.of.get(method) as { key: Key }).key : UNUSED_KEY);
  }

  #bornName(node: FunctionNode): string | typeof JUNK {
    const { site } = node.shape;
    const origin = this.#origins.of.get(node);
    if (origin?.kind === "private-method") return origin.member.key!;
    if (origin?.kind !== "member") return site.name ?? (origin?.kind === "declared" ? origin.name : this.nameFor(node));
    const { key, part } = origin;
    const { shape } = typeof key === "string" ? { shape: undefined } : key;
    const description =
      shape?.kind === "symbol"
        ? shape.description
        : shape?.kind === "named" && shape.root.kind === "global"
          ? shape.root.code
          : undefined;
    if (shape && description === undefined) return JUNK;
    return `${part === "value" ? "" : `${part} `}${shape ? `[${description}]` : (key as string)}`;
  }

  #diffFunction(node: FunctionNode): void {
    const { site, classState, plainName } = node.shape;
    if (classState?.isReached === false) return;
    if (plainName !== undefined) {
      if (plainName !== this.#bornName(node))
        this.#bodies.set(node, { ...node, properties: [data("name", plainName, CONFIGURABLE)] });
      return;
    }
    const prototype = this.#origins.prototypes.get(node);
    const born = [data("length", lengthOf(site), CONFIGURABLE), data("name", this.#bornName(node), CONFIGURABLE)];
    if (classState) born.push(data("prototype", prototype ?? ownData(node, "prototype"), 0));
    else if (site.isGenerator || (site.kind === "function" && !site.isAsync))
      born.push(data("prototype", prototype ?? JUNK, WRITABLE));
    const bornInPrototype = site.isGenerator ? [] : [data("constructor", node, WRITABLE | CONFIGURABLE)];
    for (const member of site.classParts?.members ?? []) {
      if (this.#origins.keptMembers.has(member))
        this.#addMember(member.isStatic ? born : bornInPrototype, node, member);
    }
    const isDerived = site.classParts?.heritage !== undefined;
    const parent = isDerived && prototype ? this.#naturalParent(node, prototype) : undefined;
    if (parent) this.parents.set(node, parent);
    this.#bodies.set(node, difference(node, born, parent ? undefined : node.prototype));
    if (!prototype) return;
    let inherited: Body["prototype"] = prototype.prototype;
    if (parent || (isDerived && inherited === null) || (site.isGenerator && isGeneratorPrototype(inherited, site)))
      inherited = undefined;
    else if ((isDerived || site.isGenerator) && inherited === undefined) inherited = "Object.prototype";
    this.#bodies.set(prototype, difference(prototype, bornInPrototype, inherited));
  }

  #addMember(born: Property[], owner: FunctionNode, member: Member): void {
    const [key, method] = [this.#keyOf(owner, member), this.#origins.members.get(owner)!.get(member) ?? JUNK];
    const index = born.findIndex((property) => property.key === key);
    const earlier = born[index];
    const accessor = earlier && earlier.flags & ACCESSOR ? earlier : data(key, undefined, ACCESSOR | CONFIGURABLE);
    const property =
      member.kind === "method"
        ? data(key, method, WRITABLE | CONFIGURABLE)
        : { ...accessor, [member.kind === "get" ? "value" : "setter"]: method };
    born[index < 0 ? born.length : index] = property;
  }

  /** The parent, if extending it gives both the class and its prototype what they inherit from now. */
  #naturalParent({ prototype: parent }: Node, { prototype: inherited }: Node): Node | undefined {
    if (!parent || !inherited) return undefined;
    if (isFunctionNode(parent))
      return !parent.shape.site.isGenerator && this.#origins.prototypes.get(parent) === inherited ? parent : undefined;
    const [a, b] = [parent.shape, inherited.shape];
    if (a.kind !== "named" || b.kind !== "named" || JSON.stringify(a.root) !== JSON.stringify(b.root)) return undefined;
    const isNext =
      b.path.length === a.path.length + 1 &&
      a.path.every(({ key, part }, index) => key === b.path[index]!.key && part === b.path[index]!.part);
    return isNext && b.path.at(-1)!.key === "prototype" ? parent : undefined;
  }

  // Deleting an index unties it from its parameter.
  #diffArguments(node: Node, scope: ScopeNode, count: number): void {
    const untied = Array.from({ length: count }, (_, index) => index).filter(
      (index) => !scope.shape.tiedParameters![index],
    );
    this.#bodies.set(node, {
      ...node,
      extras: { ...node.extras, missing: [...(node.extras?.missing ?? []), ...untied.map(String)] },
    });
  }
}

function isGeneratorPrototype(value: Body["prototype"], { isAsync }: Site): boolean {
  const shape = typeof value === "object" ? value?.shape : undefined;
  if (
    shape?.kind !== "named" ||
    shape.root.kind !== "global" ||
    shape.path.length !== 1 ||
    shape.path[0]!.key !== "prototype"
  )
    return false;
  return shape.root.code.includes(isAsync ? "(async function*" : "(function*");
}

/** Integer keys sort themselves. Other strings, and symbols, each keep the order in which they were added. */
const orderGroupOf = (key: Key): number => (isNode(key) ? 2 : /^(?:0|[1-9]\d{0,8})$/.test(key) ? 0 : 1);

function difference(node: Node, born: readonly Property[], prototype: Body["prototype"]): Body {
  const lock = node.extras?.lock;
  const ignored = lock === "freeze" ? WRITABLE | CONFIGURABLE : lock === "seal" ? CONFIGURABLE : 0;
  const indexOf = new Map(born.map(({ key }, index) => [key, index]));
  const kept = new Set<Property>();
  const reached = [-1, -1, -1];
  const properties = node.properties.filter((actual) => {
    const [group, index = -1] = [orderGroupOf(actual.key), indexOf.get(actual.key)];
    const property = born[index];
    const isInOrder =
      property !== undefined && (group === 0 || index > reached[group]! || !(property.flags & CONFIGURABLE));
    reached[group] = isInOrder ? Math.max(index, reached[group]!) : Infinity;
    if (!isInOrder) return true;
    kept.add(property);
    return (
      !Object.is(actual.value, property.value) ||
      actual.setter !== property.setter ||
      (actual.flags | ignored) !== (property.flags | ignored)
    );
  });
  const missing = born.filter((property) => !kept.has(property)).map(({ key }) => key);
  return { prototype, properties, extras: missing.length > 0 ? { ...node.extras, missing } : node.extras };
}
