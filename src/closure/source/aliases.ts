// After `const db = config.db`, code can observe of `config.db` only what it observes of `db`. That is known only
// once the whole script has been read, so a placeholder stands for the demand until then.
import { append } from "../../collections.ts";
import { type Binding, type Demand, type PropertyUse, type Reference, WHOLE } from "./model.ts";

// Past this, a demand is kept whole. It bounds the work on chains of aliases.
const MOST_USES = 64;

export class Aliases {
  readonly #placeholders = new Map<Demand, Binding>();
  readonly #holders: Reference[] = [];

  placeholderFor(binding: Binding): Demand {
    const placeholder: Demand = [];
    this.#placeholders.set(placeholder, binding);
    return placeholder;
  }

  /** Notes references whose demands may hold placeholders. */
  watch(references: readonly Reference[]): void {
    for (const reference of references) if (reference.demand !== WHOLE) this.#holders.push(reference);
  }

  settle(references: readonly Reference[]): void {
    const aliases = new Set(this.#placeholders.values());
    const uses = new Map<Binding, Reference[]>();
    for (const reference of aliases.size > 0 ? references : []) {
      const binding = reference.to?.bindings.get(reference.name);
      if (binding && aliases.has(binding)) append(uses, binding, reference);
    }
    const settled = new Map<Binding, Demand>();
    const ofBinding = (binding: Binding): Demand => {
      if (!settled.has(binding)) {
        settled.set(binding, WHOLE);
        const demands =
          binding.reassigned || binding.block.seenByEval
            ? [WHOLE]
            : (uses.get(binding) ?? []).map(({ demand }) => expand(demand));
        const all = demands.flat() as PropertyUse[];
        if (!demands.includes(WHOLE) && weightOf(all) <= MOST_USES) settled.set(binding, all);
      }
      return settled.get(binding)!;
    };
    const expand = (demand: Demand): Demand => {
      if (this.#placeholders.has(demand)) return ofBinding(this.#placeholders.get(demand)!);
      return demand === WHOLE ? WHOLE : demand.map((use) => ({ ...use, demand: expand(use.demand) }));
    };
    // Later aliases come first, which keeps the recursion shallow.
    for (const reference of this.#holders.toReversed()) reference.demand = expand(reference.demand);
  }
}

const weightOf = (demand: Demand): number =>
  demand === WHOLE ? 0 : demand.reduce((sum, use) => sum + 1 + weightOf(use.demand), 0);
