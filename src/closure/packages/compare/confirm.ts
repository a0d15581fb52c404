// Puts a survey to fresh processes, and finds out whether it describes a package that nothing has changed.
import {
  describe,
  type Difference,
  type Footprint,
  type FreshRequest,
  isAlike,
  type Leeway,
  type Table,
} from "./checks.ts";
import { FreshProcess } from "./fresh.ts";
import type { Survey } from "./survey.ts";

export type Confirmed = Table & Footprint;

/** What is known of the program. It is read before any wait, while the inspector is at hand. */
export interface Evidence {
  /** The environment variables that its own code assigns. */
  assigned: Set<string>;
  loadedFiles: string[];
}

export const CHANGED = "the program changed it";

export const changeAt = ({ checks }: Table, difference: Difference): string =>
  `${CHANGED} (${describe(checks, difference)})`;

/** The environment is the target's, except where the program's own code sets a variable for a package to read. */
export const settingsRead = ({ environment }: Footprint, assigned: Set<string>): string[] =>
  environment.map(([name]) => name).filter((name) => assigned.has(name));

/** Gives the table, or why it is not a fresh load's. `started` has been given the table already. */
export async function confirm(
  survey: Survey,
  request: FreshRequest,
  started: FreshProcess,
  { assigned, loadedFiles }: Evidence,
): Promise<Confirmed | string> {
  const { table } = survey;
  let first = await started.answer;
  const withheld = "failure" in first ? [] : settingsRead(first, assigned);
  const askAgain = (): FreshProcess["answer"] => new FreshProcess(request, withheld).ask(table).answer;
  if (withheld.length > 0) first = await askAgain();
  if ("failure" in first) return `a fresh process cannot load it: ${first.failure}`;
  const { differences, ...footprint } = first;
  const leeways: Leeway[] = [];
  for (const difference of differences) {
    const { check, position, found } = difference;
    const leeway = isAlike(found, table.checks[check]!.items[position]) && survey.leewayFor(difference, loadedFiles);
    if (!leeway) return changeAt(table, difference);
    leeways.push(leeway);
  }
  const second = differences.length > 0 ? await askAgain() : first;
  if ("failure" in second) return `a fresh process cannot load it: ${second.failure}`;
  const steady = differences.find(({ check, position, found }) =>
    second.differences.some(
      (again) => again.check === check && again.position === position && Object.is(again.found, found),
    ),
  );
  if (steady) return changeAt(table, steady);
  differences.forEach(({ check, position, found }, index) => {
    // What is kept is the fresh load's value, never the program's.
    table.checks[check]!.items[position] = found;
    (table.checks[check]!.leeways ??= new Map()).set(position, leeways[index]!);
  });
  return { ...table, ...footprint };
}
