// What one pass over a syntax tree has collected, and where it is.
import type { AnyNode, AssignmentProperty } from "acorn";
import { Aliases } from "./aliases.ts";
import { createBlock } from "./blocks.ts";
import {
  type Binding,
  type Block,
  type BlockKind,
  type Demand,
  type Range,
  type Reference,
  type Site,
  type TaggedTemplate,
  WHOLE,
} from "./model.ts";
import * as syntax from "./syntax.ts";

export const rangeOf = ({ start, end }: Range): Range => ({ start, end });

/** `demand` is what the surrounding code can observe of the node's value. */
type Visit = (pass: Pass, node: AnyNode, demand: Demand) => void;

export class Pass {
  readonly top: Block;
  readonly source: string;
  readonly sites = new Map<number, Site>();
  readonly references: Reference[] = [];
  readonly templates: TaggedTemplate[] = [];
  readonly blockFunctions: Binding[] = [];
  readonly exportedNames: string[] = [];
  /** The properties of patterns that have a computed key, each with the first reference in it. */
  readonly computedProperties: [AssignmentProperty, Reference][] = [];
  readonly aliases = new Aliases();
  block: Block;
  /** Whether a loop lies between the current block and the current node. */
  inLoop = false;
  /** Counts the places whose meaning depends on sloppy mode. */
  sloppyMarks = 0;
  /** The function literal that the call being visited runs straight away. */
  invoked: AnyNode | undefined;
  readonly #visit: Visit;

  constructor(top: Block, source: string, visit: Visit) {
    this.top = this.block = top;
    this.source = source;
    this.#visit = visit;
  }

  visit(node: AnyNode, demand: Demand = WHOLE): void {
    this.#visit(this, node, demand);
  }

  readonly visitChild = (child: AnyNode): void => this.#visit(this, child, WHOLE);

  markSloppy(): void {
    if (!this.block.strict) this.sloppyMarks++;
  }

  checkName(name: string): void {
    // Even strict code may use `await` as a name, outside a module.
    if (name === "await") this.sloppyMarks++;
    else if (syntax.isReservedInModules(name) || syntax.isUnassignableWhenStrict(name)) this.markSloppy();
  }

  refer(name: string, { start, end }: Range, demand: Demand): Reference {
    const from = this.block;
    const reference = {
      name,
      start,
      end,
      from,
      to: undefined,
      demand,
      written: false,
      role: undefined,
      specifier: undefined,
    };
    this.references.push(reference);
    return reference;
  }

  get lastReference(): Reference {
    return this.references.at(-1)!;
  }

  within(kind: BlockKind, { start }: Range, visit: (block: Block) => void, repeats = this.inLoop): void {
    const around = this.block;
    const inLoop = this.inLoop;
    this.block = createBlock(kind, around, start, repeats);
    this.inLoop = false;
    visit(this.block);
    this.block = around;
    this.inLoop = inLoop;
  }
}
