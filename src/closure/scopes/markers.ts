// `[[Scopes]]` shows copies. To see who shares a variable, write a marker to it, look, and put the value back.
import { Refusal } from "../../errors.ts";
import { beforeHolding } from "../../v8/litter.ts";
import type { Session } from "../../v8/session.ts";
import { pathThrough } from "../paths.ts";
import { type Cell, reread } from "./cells.ts";
import { type Accessor, type Frames, membersOf } from "./frames.ts";

export class Markers {
  readonly #session: Session;
  readonly #frames: Frames;

  constructor(session: Session, frames: Frames) {
    this.#session = session;
    this.#frames = frames;
  }

  /**
   * Puts each cell in its own variable while `look` runs. All must have one name, and be assigned by closures of
   * one site. `look` is told what each variable holds then, which is another's marker where two are one.
   */
  mark<T>(cells: readonly Cell[], look: (held: unknown[]) => T): T {
    const { name } = cells[0]!;
    beforeHolding(cells.length);
    const accessors = this.#frames
      .accessors(
        cells.map(({ writer, reader }) => writer ?? reader),
        name,
      )
      .map((first, index) => {
        const cell = cells[index]!;
        const isRight = (accessor?: Accessor): accessor is Accessor =>
          !!accessor && Object.is(accessor.live, cell.live);
        if (isRight(first)) return first;
        const { reader, writer = reader, environment } = cell;
        for (const way of new Set([
          reader,
          environment.witness,
          ...(writer.site.classParts ? membersOf(writer) : []),
        ])) {
          const [accessor] = way === writer ? [] : this.#frames.accessors([way], name);
          if (isRight(accessor)) return accessor;
        }
        throw unreachable(cell);
      });
    try {
      accessors.forEach((accessor, index) => accessor.set(cells[index]));
      // A local of the same name, not yet assigned, would have passed the check above.
      const [doubtful] = cells.filter(({ live }) => live === undefined || live === 0);
      if (doubtful && !cells.includes(reread(this.#session, [doubtful.environment])[0]!(doubtful.name) as Cell))
        throw unreachable(doubtful);
      return look(accessors.map((accessor) => accessor.get()));
    } finally {
      accessors.forEach((accessor) => accessor.set(accessor.live));
    }
  }
}

function unreachable({ reader, edge }: Cell): Error {
  const hint = "Give the function that assigns it plain parameters, and no local variable of the same name.";
  return new Refusal("a variable that closures may or may not share", "unsupported", hint).at(
    pathThrough(reader.node, edge),
  );
}
