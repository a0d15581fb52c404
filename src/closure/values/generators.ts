import { Refusal } from "../../errors.ts";
import { checkReceiver } from "../../v8/masks.ts";
import { scriptOf } from "../../v8/scripts.ts";
import type { Session } from "../../v8/session.ts";
import { readSlots, variableIn } from "../../v8/slots.ts";
import { argumentsFor } from "../source/parameters.ts";
import { loadScript, positionAt, siteOf } from "../source/script.ts";
import type { Recipe } from "./recipe.ts";

const HINT = "Serialize the generator function and call it on the target, or run the generator to its end first.";

/** A finished generator is made empty. An unstarted one is made by calling its function, which runs no code. */
export function generator(value: object, session: Session): Recipe {
  const slots = readSlots(
    session,
    value,
    "GeneratorState",
    "GeneratorFunction",
    "GeneratorReceiver",
    "GeneratorLocation",
    "Scopes",
  );
  const { GeneratorState: state, GeneratorFunction: fn, GeneratorLocation: at } = slots;
  checkReceiver(session, slots.GeneratorReceiver);
  const info = scriptOf(session, fn)!;
  if (info.isNodeInternal) throw new Refusal("a generator that Node made");
  const script = loadScript(info, fn);
  const site = siteOf(script, fn);
  if (state === "closed") return { callee: "finishedGenerator", args: [site.isAsync], prototype: null };
  const body = positionAt(script, site.bodyStart);
  if (
    state === "running" ||
    at.lineNumber > body.lineNumber ||
    (at.lineNumber === body.lineNumber && at.columnNumber > body.columnNumber)
  ) {
    throw new Refusal(`a ${state} generator`, "suspended-generator", HINT);
  }
  const holders = Array.from(slots.Scopes, ({ object }) => object);
  const local = (name: string): unknown =>
    variableIn(
      holders.find((holder) => name in holder)!,
      name,
    );
  const { bindings } = site.inner;
  const passed =
    bindings.get("arguments")?.kind === "arguments" ? (local("arguments") as ArrayLike<unknown>) : undefined;
  const isSimple = site.parameters.every(({ type }) => type === "Identifier");
  // A closure in a default shares the generator's own scope, which a new call would not.
  const sharesScope = script.references
    .slice(site.references[0]!.start, site.references[0]!.end)
    .some(({ start, from, to }) => start < site.bodyStart && to === site.inner && from.frame !== to);
  const args =
    passed && isSimple ? Array.from(passed) : passed || sharesScope ? undefined : argumentsFor(site.parameters, local);
  if (!args)
    throw new Refusal(
      "a generator whose parameters cannot be bound again without running them",
      "suspended-generator",
      HINT,
    );
  const labels = ["<generator function>", "<this>", ...args.map((_, index) => `<argument ${index}>`)];
  return { callee: "invoke", args: [fn, slots.GeneratorReceiver, ...args], labels, prototype: null };
}
