// Closures that share an assigned variable look alike in `[[Scopes]]`, and telling them apart afterwards takes a
// second read. So where a factory's closures arrive together, the variable is marked before the first. A closure that
// shows the mark has the scope of the one that wrote it, which then needs no read of its own.
import { ensure, groupBy } from "../../collections.ts";
import { variableIn } from "../../v8/slots.ts";
import type { Block } from "../source/model.ts";
import { usesOf } from "../source/uses.ts";
import { anchorOf, type Environment, type Environments, type Subject, tokenNameOf } from "./environments.ts";
import type { Frames } from "./frames.ts";

interface Mark {
  writer: Subject;
  get(): unknown;
  set(value: unknown): void;
  /** What the variable holds when it is not marked. */
  live: unknown;
}

/** Gives each subject its environment. */
export function readEnvironments(
  subjects: readonly (Subject & { environment: Environment | undefined })[],
  environments: Environments,
  frames: Frames,
): void {
  const names = new Map<Block, string>();
  const marks = new Map<unknown, Mark>();
  const byWriter = new Map<Subject, Mark>();
  for (const [block, group] of groupBy(subjects, anchorOf)) {
    const writers = block && writersAmong(group, block);
    if (!writers) continue;
    const name = ensure(names, block, () => assignedBy(writers[0]!, block)!);
    frames.accessors(writers, name).forEach((accessor, index) => {
      if (!accessor) return;
      const mark = { writer: writers[index]!, get: accessor[0], set: accessor[1], live: accessor[0]() };
      marks.set(mark, mark);
      byWriter.set(mark.writer, mark);
    });
  }
  const unmark = (block: Block, variables: Record<string, unknown>): Mark | undefined => {
    const name = names.get(block);
    const mark = name === undefined ? undefined : marks.get(variableIn(variables, name));
    if (mark) variables[name!] = mark.live;
    return mark;
  };
  const read = (some: typeof subjects): void =>
    environments.read(some, unmark).forEach((environment, index) => (some[index]!.environment = environment));
  try {
    for (const mark of marks.values()) mark.set(mark);
    read(subjects.filter((subject) => !byWriter.has(subject)));
    const isUnseen = (subject: (typeof subjects)[number]): boolean =>
      byWriter.has(subject) && !(subject.environment = environments.withToken(byWriter.get(subject)!.get()));
    read(subjects.filter(isUnseen));
  } finally {
    for (const mark of marks.values()) mark.set(mark.live);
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
