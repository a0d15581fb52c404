// Knows how to enter each kind of function without running any of it.
import { type BreakRange, NO_ANSWER, runProbe, STOPS_AT_CLASS_DECLARATIONS } from "../../v8/probe.ts";
import { LOAN, type Session } from "../../v8/session.ts";
import type { Member, Range } from "../source/model.ts";
import { inertArguments } from "../source/parameters.ts";
import { positionAt } from "../source/script.ts";
import type { Environments, Subject } from "./environments.ts";

/** Reads and writes a variable where it lives. */
export type Accessor = [get: () => unknown, set: (value: unknown) => void];

const nextOf = (sample: Function): Function => (Reflect.getPrototypeOf(sample.prototype as object) as { next: Function }).next;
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
    if (!args || (entered?.startsWithClass && !STOPS_AT_CLASS_DECLARATIONS)) return subjects.map(() => NO_ANSWER);
    const range = ({ start, end }: Range, restrictToFunction: boolean): BreakRange => ({
      scriptId: script.id,
      start: positionAt(script, start),
      end: positionAt(script, end + 1),
      restrictToFunction,
    });
    // With a default or a pattern, the function's first breakpoint lies in code that an argument skips.
    const isSimple = entered?.parameters.every(({ type }) => type === "Identifier");
    const ranges = entered && !isSimple ? [range({ start: entered.position, end: entered.end }, true)] : [];
    const fields = fieldsBeforeConstructor(first);
    const running = fields.find(runsCode);
    if (running) ranges.push(range(running, false));
    else if (!entered) ranges.push(...fields.map((field) => ({ ...range(field, false), isOptional: true })));
    const probe = { expression, global: this.#environments.globalOf(first), atStartOf: isSimple ? fn : undefined, ranges };
    return runProbe(this.#session, probe, subjects.map((subject) => () => enter(subject, args)), (index, run) => withInertParent(subjects[index]!, run));
  }

  /** A new instance of a class that runs no code in making one. It has the class's fields and brand. */
  blankInstance(subject: Subject): object | undefined {
    const { ctor, members } = subject.site.classParts!;
    let instance: object | undefined;
    if (!ctor && !members.some(runsCode)) withInertParent(subject, () => (instance = Reflect.construct(subject.fn, []) as object));
    return instance;
  }

  /** Undefined for a function that cannot be entered. */
  accessors(subjects: readonly Subject[], name: string): (Accessor | undefined)[] {
    const answers = this.evaluate(subjects, `[() => ${name}, (${LOAN}) => { ${name} = ${LOAN}; }]`);
    return answers.map((answer) => (answer === NO_ANSWER ? undefined : (answer as Accessor)));
  }
}

function enter({ fn, site }: Subject, args: unknown[]): unknown {
  if (site.classParts) return Reflect.construct(fn, args);
  const result: unknown = Reflect.apply(fn, undefined, args);
  return site.isGenerator ? (site.isAsync ? ASYNC_GENERATOR_NEXT : GENERATOR_NEXT).call(result) : result;
}

const runsCode = ({ isStatic, initialiser }: Member): boolean => !isStatic && (initialiser?.type === "other" || initialiser?.type === "class");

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
