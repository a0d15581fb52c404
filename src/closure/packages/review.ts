// Asks, for each package that a pass would import, whether the target's import would behave the same.
import { ensure } from "../../collections.ts";
import type { Route } from "../routes.ts";
import { type Demand, type PropertyUse, WHOLE } from "../source/model.ts";
import { Comparison, type Contents, type Root, type Verdict } from "./compare/configuration.ts";
import type { Context } from "./compare/leeway.ts";
import type { Entry } from "./target.ts";

/** A value that the graph holds of a package, and what it can observe of that. */
export interface Held {
  entry: Entry;
  route: Route;
  demand: Demand;
}

/** After this many processes for parts of a package, one for all of it costs less than going on. */
const PARTS_BEFORE_WHOLE = 2;
/** By the entries' files. It is -Infinity once the whole has turned out to be changed. */
const partsAsked = new Map<string, number>();

function rootOf({ entry, route, demand }: Held): Root {
  for (; route.parent; route = route.parent) {
    const { key, part } = route;
    demand = typeof key === "symbol" || part === "prototype" ? WHOLE : [{ key, demand, called: false, written: false }];
  }
  return [entry, route.value, demand];
}

function merge(held: readonly Held[]): Root[] {
  const roots = new Map<string, [Entry, unknown, PropertyUse[] | typeof WHOLE]>();
  for (const [entry, exports, demand] of held.map(rootOf)) {
    const root = ensure(roots, entry.file, () => [entry, exports, []] as [Entry, unknown, PropertyUse[]]);
    if (demand === WHOLE) root[2] = WHOLE;
    else if (root[2] !== WHOLE) for (const use of demand) root[2].push(use);
  }
  return [...roots.values()];
}

export class Review {
  readonly #files: string;
  readonly #exact: Comparison;
  readonly #whole: Comparison | undefined;
  readonly #withCompanions: (() => Comparison) | undefined;

  /** Starts a process where one is needed. `companions` are the entries of the other packages that the output loads. */
  constructor(context: Context, held: readonly Held[], companions: readonly Entry[], asker: object) {
    const roots = merge(held);
    const wholes = roots.map(([entry, exports]): Root => [entry, exports, WHOLE]);
    const whole = new Comparison(context, wholes, [], asker);
    this.#files = JSON.stringify(roots.map(([{ file }]) => file).sort());
    this.#exact = new Comparison(context, roots, [], asker);
    if (companions.length > 0) this.#withCompanions = () => new Comparison(context, roots, companions, asker);
    const asked = partsAsked.get(this.#files) ?? 0;
    if (this.#exact.isKnown) return;
    if (asked >= PARTS_BEFORE_WHOLE || (asked >= 0 && whole.isKnown)) this.#whole = whole;
    else partsAsked.set(this.#files, asked + 1);
    (this.#whole ?? this.#exact).prepare();
  }

  /** What is unchanged as a whole is unchanged in part, so the verdict does not depend on earlier captures. */
  verdict(isHarmless: (contents: Contents) => boolean): Verdict {
    const ofWhole = this.#whole?.verdict();
    if (ofWhole && "change" in ofWhole) partsAsked.set(this.#files, -Infinity);
    else if (ofWhole && ("awaited" in ofWhole || isHarmless(ofWhole))) return ofWhole;
    const verdict = this.#exact.verdict();
    // Packages register themselves with one another as they load, and will on the target too.
    return "change" in verdict && this.#withCompanions ? this.#withCompanions().verdict() : verdict;
  }

  /** Ends a process that was started and not asked. */
  close(): void {
    (this.#whole ?? this.#exact).dismiss();
  }
}
