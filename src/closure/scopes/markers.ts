// `[[Scopes]]` shows copies. To see who shares a variable, write a marker to it, look, and put the value back.
import { groupBy } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { beforeHolding } from "../../v8/litter.ts";
import type { Session } from "../../v8/session.ts";
import { pathThrough } from "../paths.ts";
import { type Cell, type Closure, reread } from "./cells.ts";
import { type Accessor, type Frames, membersOf } from "./frames.ts";

export class Markers {
  readonly #session: Session;
  readonly #frames: Frames;

  constructor(session: Session, frames: Frames) {
    this.#session = session;
    this.#frames = frames;
  }

  /**
   * Puts each cell in its own variable while `look` runs. `look` is told what each variable holds then, which is
   * another's marker where two are one.
   */
  mark<T>(cells: readonly Cell[], look: (held: unknown[]) => T): T {
    beforeHolding(cells.length);
    const alike = [...groupBy(cells, (cell) => wayInto(cell).site).values()].flatMap((ofSite) => [
      ...groupBy(ofSite, ({ name }) => name).values(),
    ]);
    const accessors = new Map(alike.flatMap((group) => this.#accessorsOf(group)));
    try {
      accessors.forEach((accessor, cell) => accessor.set(cell));
      // A local of the same name, not yet assigned, would have passed for the variable.
      const doubtful = alike.flatMap((group) => group.find(({ live }) => live === undefined || live === 0) ?? []);
      const shown = reread(this.#session, doubtful);
      const missed = doubtful.find((_, index) => !accessors.has(shown[index] as Cell));
      if (missed) throw unreachable(missed);
      return look(cells.map((cell) => accessors.get(cell)!.get()));
    } finally {
      accessors.forEach((accessor) => accessor.set(accessor.live));
    }
  }

  /** The cells have one name, and closures of one site lead into them. */
  #accessorsOf(cells: readonly Cell[]): [Cell, Accessor][] {
    const { name } = cells[0]!;
    return this.#frames.accessors(cells.map(wayInto), name).map((first, index) => {
      const cell = cells[index]!;
      const isRight = (accessor?: Accessor): accessor is Accessor => !!accessor && Object.is(accessor.live, cell.live);
      if (isRight(first)) return [cell, first];
      const tried = wayInto(cell);
      const members = tried.site.classParts ? membersOf(tried) : [];
      for (const way of new Set([cell.reader, cell.environment.witness, ...members])) {
        const [accessor] = way === tried ? [] : this.#frames.accessors([way], name);
        if (isRight(accessor)) return [cell, accessor];
      }
      throw unreachable(cell);
    });
  }
}

const wayInto = ({ writer, reader }: Cell): Closure => writer ?? reader;

function unreachable({ reader, edge }: Cell): Error {
  const hint = "Give the function that assigns it plain parameters, and no local variable of the same name.";
  return new Refusal("a variable that closures may or may not share", "unsupported", hint).at(
    pathThrough(reader.node, edge),
  );
}
