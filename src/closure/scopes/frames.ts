// Knows how to enter each kind of function without running any of it.
import { type BreakRange, NO_ANSWER, runProbe, CAN_STOP_BESIDE_STATICS } from "../../v8/probe.ts";
import { positionOf, scriptIdOf } from "../../v8/natives.ts";
import { ownValue } from "../reflect.ts";
import { LOAN, type Session } from "../../v8/session.ts";
import type { Member, Range } from "../source/model.ts";
import { inertArguments } from "../source/parameters.ts";
import { positionAt } from "../source/script.ts";
import type { Environments, Subject } from "./environments.ts";

/** Reads and writes a variable where it lives. */
export interface Accessor {
  /** What it held at first. */
  live: unknown;
  get(): unknown;
  set(value: unknown): void;
}

const nextOf = (sample: Function): Function =>
  (Reflect.getPrototypeOf(sample.prototype as object) as { next: Function }).next;
const GENERATOR_NEXT = nextOf(function* () {});
const ASYNC_GENERATOR_NEXT = nextOf(async function* () {});

export class Frames {
  readonly #session: Session;
  readonly #environments: Environments;

  constructor(session: Session, environments: Environments) {
    this.#session = session;
    this.#environments = environments;
  }

  /** Evaluates an expression in the scope of each function. All must be closures of one site. */
  evaluate(subjects: readonly Subject[], expression: string): unknown[] {
    const first = subjects[0]!;
    const { script, site, fn } = first;
    const entered = site.classParts ? site.classParts.ctor : site;
    const args = inertArguments(entered?.parameters ?? []);
    // There is no place for a breakpoint before a class declaration's static code.
    if (!args || entered?.startsWithClass) return subjects.map(() => NO_ANSWER);
    const range = ({ start, end }: Range, restrictToFunction: boolean): BreakRange => ({
      scriptId: script.id,
      start: positionAt(script, start),
      end: positionAt(script, end + 1),
      restrictToFunction,
    });
    // With a default or a pattern, the function's first breakpoint lies in code that an argument skips. The range
    // starts inside the parentheses, because V8 takes the start of a curried arrow for part of the one around it.
    const isSimple = entered?.parameters.every(({ type }) => type === "Identifier");
    const ranges = entered && !isSimple ? [range({ start: entered.position + 1, end: entered.end }, true)] : [];
    const fields = fieldsBeforeConstructor(first);
    const running = fields.find(runsCode);
    const hasStatics = site.classParts?.members.some(({ isStatic, site: method }) => isStatic && !method);
    if (hasStatics && !CAN_STOP_BESIDE_STATICS && (running || !entered)) return subjects.map(() => NO_ANSWER);
    // For a range that reaches past the fields, V8 needs the function around the class, which may be collected.
    const inside = ({ start, end, initialiser }: Member): BreakRange =>
      range({ start, end: (initialiser?.end ?? end) - 1 }, false);
    if (running) ranges.push(inside(running));
    else if (!entered)
      for (const field of fields)
        ranges.push({ ...inside(field), isOptional: true }, { ...range(field, false), isOptional: true });
    const probe = { expression, global: this.#environments.globalOf(first), atStartOf: entered && fn, ranges };
    return runProbe(
      this.#session,
      probe,
      subjects.map((subject) => () => enter(subject, args)),
      (index, run) => withInertParent(subjects[index]!, run),
    );
  }

  /** A new instance of a class that runs no code in making one. It has the class's fields and brand. */
  blankInstance(subject: Subject): object | undefined {
    const { ctor, members } = subject.site.classParts!;
    let instance: object | undefined;
    if (!ctor && !members.some(runsCode))
      withInertParent(subject, () => (instance = Reflect.construct(subject.fn, []) as object));
    return instance;
  }

  /** Undefined for a function that cannot be entered, or that finds the variable uninitialised. */
  accessors(subjects: readonly Subject[], name: string): (Accessor | undefined)[] {
    const expression = `{ live: ${name}, get: () => ${name}, set: (${LOAN}) => { ${name} = ${LOAN}; } }`;
    return this.evaluate(subjects, expression).map((answer) =>
      answer === NO_ANSWER ? undefined : (answer as Accessor),
    );
  }
}

function enter({ fn, site }: Subject, args: unknown[]): unknown {
  if (site.classParts) return Reflect.construct(fn, args);
  const result: unknown = Reflect.apply(fn, undefined, args);
  return site.isGenerator ? (site.isAsync ? ASYNC_GENERATOR_NEXT : GENERATOR_NEXT).call(result) : result;
}

const runsCode = ({ isStatic, initialiser }: Member): boolean =>
  !isStatic && (initialiser?.type === "other" || initialiser?.type === "class");

/** The instance fields that are initialised before any constructor's first statement. */
function fieldsBeforeConstructor({ site: { classParts } }: Subject): Member[] {
  if (!classParts || (classParts.heritage && classParts.ctor)) return [];
  return classParts.members.filter(({ kind, isStatic }) => kind === "field" && !isStatic);
}

/** A derived class with no constructor calls its parent before it reaches a field, so the parent is swapped meanwhile. */
function withInertParent({ fn, site: { classParts } }: Subject, run: () => void): void {
  if (!classParts?.heritage || classParts.ctor) return run();
  const parent = Reflect.getPrototypeOf(fn);
  if (!Reflect.setPrototypeOf(fn, Object)) return;
  try {
    run();
  } finally {
    Reflect.setPrototypeOf(fn, parent);
  }
}

/** The methods that a class and its prototype still hold from its own text. */
export function membersOf({ fn, script, site }: Subject): Subject[] {
  const members: Subject[] = [];
  for (const holder of [ownValue(fn, "prototype") as object, fn]) {
    for (const key of Reflect.ownKeys(holder)) {
      const { value, get, set } = Reflect.getOwnPropertyDescriptor(holder, key)!;
      const method: unknown = value ?? get ?? set;
      const found =
        typeof method === "function" && scriptIdOf(method) === script.id
          ? script.sites.get(positionOf(method))
          : undefined;
      if (found?.member?.owner === site) members.push({ fn: method as Function, script, site: found });
    }
  }
  return members;
}
