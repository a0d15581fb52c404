// Closures that share an assigned variable look alike in `[[Scopes]]`, and telling them apart afterwards takes a
// second read. So where a factory's closures arrive together, the variable is marked before the first. A closure that
// shows the mark has the scope of the one that wrote it, which then needs no read of its own.
import { groupBy } from "../../collections.ts";
import { beforeHolding } from "../../v8/litter.ts";
import { variableIn } from "../../v8/slots.ts";
import type { Block } from "../source/model.ts";
import { usesOf } from "../source/uses.ts";
import { anchorOf, type Environment, type Environments, type Subject, tokenNameOf } from "./environments.ts";
import type { Accessor, Frames } from "./frames.ts";

/** Gives each subject its environment. */
export function readEnvironments(
  subjects: readonly (Subject & { environment: Environment | undefined })[],
  environments: Environments,
  frames: Frames,
): void {
  const names = new Map<Block, string>();
  // Each writer's accessor is its mark.
  const byWriter = new Map<Subject, Accessor>();
  const found = [...groupBy(subjects, anchorOf)].flatMap(([block, group]) => {
    const writers = block && writersAmong(group, block);
    return writers ? [{ block, writers }] : [];
  });
  beforeHolding(found.reduce((count, { writers }) => count + writers.length, 0));
  for (const { block, writers } of found) {
    names.set(block, assignedBy(writers[0]!, block)!);
    frames.accessors(writers, names.get(block)!).forEach((mark, index) => mark && byWriter.set(writers[index]!, mark));
  }
  const marks = new Set<unknown>(byWriter.values());
  const unmark = (block: Block, variables: Record<string, unknown>): unknown => {
    const name = names.get(block);
    const shown = name === undefined ? undefined : variableIn(variables, name);
    if (!marks.has(shown)) return undefined;
    variables[name!] = (shown as Accessor).live;
    return shown;
  };
  const read = (some: typeof subjects): void =>
    environments.read(some, unmark).forEach((environment, index) => (some[index]!.environment = environment));
  try {
    byWriter.forEach((mark) => mark.set(mark));
    read(subjects.filter((subject) => !byWriter.has(subject)));
    read(
      subjects.filter((subject) => {
        const mark = byWriter.get(subject);
        // Where one scope made several writers, the last one's mark is in place.
        return mark && !(subject.environment = environments.withToken(mark) ?? environments.withToken(mark.get()));
      }),
    );
  } finally {
    byWriter.forEach((mark) => mark.set(mark.live));
  }
}

/** The closures of one site that assigns a variable of the block, if enough others are there to share it. */
function writersAmong(group: readonly Subject[], block: Block): Subject[] | undefined {
  // Other scripts can see a top block's variables, or those in reach of an `eval`, and would show the mark too.
  if (!block.parent || block.seenByEval || block.once || tokenNameOf(block) !== null) return undefined;
  const writers = [...groupBy(group, ({ site }) => site).values()].find((each) => assignedBy(each[0]!, block));
  return writers && group.length >= 1.5 * writers.length ? writers : undefined;
}

function assignedBy({ script, site }: Subject, block: Block): string | undefined {
  const isAssignable = (name: string): boolean => ["let", "var"].includes(block.bindings.get(name)!.kind);
  const uses = site.classParts ? [] : usesOf(script, site).variables;
  return uses.find((use) => use.written && use.block === block && isAssignable(use.name))?.name;
}
