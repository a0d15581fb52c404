// A frame probe enters a function, evaluates an expression in its scope from a breakpoint's condition, and
// terminates the call before its first statement. No body and no `finally` runs.
import type * as inspector from "node:inspector";
import { noteProbes } from "./litter.ts";
import { V8, withNativesSyntax } from "./natives.ts";
import { lend, LOAN, mainGlobal, type Session } from "./session.ts";

export interface Position {
  lineNumber: number;
  columnNumber: number;
}

/** A stretch of source in which every place that can hold a breakpoint gets one. */
export interface BreakRange {
  scriptId: number;
  start: Position;
  end: Position;
  /** Leave out the functions nested in it. */
  restrictToFunction: boolean;
  /** It runs no user code, so a miss does no harm. */
  isOptional?: boolean;
}

export interface Probe {
  expression: string;
  /** The global object of the functions' realm. */
  global: object;
  /** Break where this function begins. One breakpoint serves every closure of its literal. */
  atStartOf?: Function;
  ranges: readonly BreakRange[];
}

/** V8 12 aborts the process on a breakpoint in a field of a class that has static initialisers too. */
export const CAN_STOP_BESIDE_STATICS = V8 !== 12;

/** What a probe gives where no breakpoint was hit, or where its expression threw. */
export const NO_ANSWER = Symbol("no answer");

// Names that the function's own variables cannot hide: the loan is found through a sloppy function's `this`.
const LOANED = `(function () { return this; })().${LOAN}`;

const ENTER = `{"expression":"void ${LOAN}.enter()"}`;

// The `eval` puts compilation inside the retries of `withNativesSyntax`: a condition that failed to compile would let
// the function run.
const natively = (code: string): string =>
  `${LOANED}.natives(() => (eval === ${LOANED}.eval ? eval(${JSON.stringify(code)}) : null.shadowed))`;

/** An expression for a slot of the scope chain that source cannot name, such as `.home_object` or the key of `#x`. */
export const hiddenSlot = (name: string): string => natively(`%LoadLookupSlot(${JSON.stringify(name)})`);

/** An arrow's `this`. Where the debugger sees no use of it, it hides the real one behind `undefined`. */
export const LEXICAL_THIS = `this ?? (${natively('%DeleteLookupSlot("this")')}, this)`;

/**
 * Runs each of `entries`, which must call a function of the probe's literal, and gives the expression's values.
 * Termination skips `finally`, so what has to be undone after an entry goes in `around`.
 */
export function runProbe(
  session: Session,
  probe: Probe,
  entries: readonly (() => unknown)[],
  around: (index: number, run: () => void) => void,
): unknown[] {
  session.enableDebugger();
  noteProbes(entries.length);
  const loan = {
    enter: entries[0],
    answer: NO_ANSWER as unknown,
    eval: Object.getOwnPropertyDescriptor(probe.global, "eval")?.value as unknown,
    natives: withNativesSyntax,
    leave(evaluate: () => unknown): false {
      try {
        loan.answer = evaluate();
      } catch {
        loan.answer = NO_ANSWER;
      }
      session.send("Runtime.terminateExecution");
      return false;
    },
  };
  const enterAll = (): unknown[] =>
    entries.map((enter, index) => {
      loan.enter = enter;
      loan.answer = NO_ANSWER;
      around(index, () => session.send("Runtime.evaluate", ENTER));
      return loan.answer;
    });
  const breakpoints: string[] = [];
  try {
    if (!setBreakpoints(session, probe, breakpoints)) return entries.map(() => NO_ANSWER);
    return lend(mainGlobal, loan, probe.global === mainGlobal ? enterAll : () => lend(probe.global, loan, enterAll));
  } finally {
    for (const breakpointId of breakpoints) session.post("Debugger.removeBreakpoint", { breakpointId });
  }
}

/** False if some range holds no breakpoint, in which case entering would run user code. */
function setBreakpoints(session: Session, probe: Probe, breakpoints: string[]): boolean {
  const condition = `${LOANED}.leave(() => (${probe.expression}))`;
  const set = (method: string, params: object): Position | undefined => {
    const answer = session.post<{ breakpointId: string; actualLocation?: Position }>(method, { ...params, condition });
    breakpoints.push(answer.breakpointId);
    return answer.actualLocation;
  };
  if (probe.atStartOf)
    set("Debugger.setBreakpointOnFunctionCall", { objectId: session.handlesOf([probe.atStartOf])[0] });
  const taken = new Map<string, Position | undefined>();
  const keyOf = (position?: Position): string => `${position?.lineNumber}:${position?.columnNumber}`;
  for (const { start, end, restrictToFunction, isOptional, ...range } of probe.ranges) {
    const scriptId = String(range.scriptId);
    const { locations } = session.post<inspector.Debugger.GetPossibleBreakpointsReturnType>(
      "Debugger.getPossibleBreakpoints",
      { start: { scriptId, ...start }, end: { scriptId, ...end }, restrictToFunction },
    );
    const places = locations.map(({ lineNumber, columnNumber = 0 }) => ({ lineNumber, columnNumber }));
    for (const place of places) {
      try {
        if (!taken.has(keyOf(place)))
          taken.set(keyOf(place), set("Debugger.setBreakpoint", { location: { scriptId, ...place } }));
      } catch (error) {
        // V8 looks an arrow's return up in the function around it, which may be collected. No code comes after it.
        if (!restrictToFunction || place !== places.at(-1)) throw error;
      }
    }
    // Static and instance initialisers overlap, and V8 may move a breakpoint from one to the other.
    const isHeld = places.length > 0 && (restrictToFunction || keyOf(taken.get(keyOf(places[0]))) === keyOf(places[0]));
    if (!isHeld && !isOptional) return false;
  }
  return true;
}
