import { Refusal } from "../../errors.ts";
import type { Session } from "../../v8/session.ts";
import { readScopes } from "../../v8/slots.ts";
import { succeeds } from "../reflect.ts";
import { thisBlockOf } from "../source/blocks.ts";
import { DIRECT_EVAL } from "../source/model.ts";
import type { Script } from "../source/script.ts";
import { usesOf } from "../source/uses.ts";
import type { Subject } from "./environments.ts";

/** Whether the code around a function is strict. The code of a direct `eval` inherits that from its caller. */
export function isStrictAround(session: Session, { fn, script, site }: Subject, reached: Iterable<Script>): boolean {
  if (site.block.strict || script.file || site.inner.strict) return site.block.strict;
  if (site.kind === "function" && !site.isAsync && !site.isGenerator) {
    const caller = Reflect.getOwnPropertyDescriptor(Reflect.getPrototypeOf(fn) ?? {}, "caller");
    if (Object.hasOwn(fn, "caller") || caller?.get)
      return !Object.hasOwn(fn, "caller") && !succeeds(() => caller!.get!.call(fn));
  }
  const { needsSloppyMode, variables } = usesOf(script, site);
  if (!needsSloppyMode && !variables.some(({ written }) => written)) return false;
  const entries = Array.from(readScopes(session, [fn])[0]!).slice(0, -1);
  if (entries.some(({ description }) => description === "Module")) return true;
  // A function that calls `eval` keeps its `arguments`, and the CommonJS wrapper is one.
  const callers = entries.filter(({ object }) => "arguments" in object);
  if (callers.length === 0) return false;
  const callee = Reflect.getOwnPropertyDescriptor(Object(callers[0]!.object["arguments"]) as object, "callee");
  const evals = [...reached].flatMap(({ references }) => references.filter(({ name }) => name === DIRECT_EVAL));
  // A bundler writes each module as the literal argument of an `eval`.
  const spelt = evals.filter(({ specifier }) => specifier === script.source);
  const candidates = spelt.length > 0 ? spelt : evals;
  const modes = new Set(candidates.map(({ from }) => from.strict));
  if (modes.size === 1) return modes.has(true);
  // Those `arguments` may belong to a sloppy function around a strict arrow.
  const mayBeNested = candidates.some(({ from }) => from.strict && !thisBlockOf(from).strict);
  if (callee && "value" in callee && !mayBeNested) return false;
  throw new Refusal(
    "a function from an `eval` that may or may not have been strict",
    "unsupported",
    'Start the evaluated code with "use strict".',
  );
}
