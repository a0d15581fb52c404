// What a method can observe of the object that it is called on.
import { types } from "node:util";
import { scriptIdOf } from "../../../v8/natives.ts";
import type { Session } from "../../../v8/session.ts";
import { readScopes, variableIn } from "../../../v8/slots.ts";
import { nameOf, sourceTextOf } from "../../reflect.ts";
import type { Subject } from "../../scopes/environments.ts";
import { type Binding, type Demand, type Reference, SUPER, THIS, WHOLE } from "../../source/model.ts";
import { bindingOf, isParameter, textBefore } from "../flow.ts";

const DEEPEST = 6;
const AS_RECEIVER = /([\w$]+)\.(?:call|apply)\(\s*$/;
const AS_ARGUMENT = /([\w$]+)\(\s*((?:[\w$]+\s*,\s*)*)$/;

export class Receivers {
  readonly #session: Session;
  readonly #subjectOf: (fn: Function) => Subject | undefined;

  constructor(session: Session, subjectOf: (fn: Function) => Subject | undefined) {
    this.#session = session;
    this.#subjectOf = subjectOf;
  }

  /** The demands that a call of `fn` makes on its `this`. */
  demandsOf(fn: unknown, depth = 0): Demand[] {
    if (typeof fn !== "function") return depth === 0 ? [] : [WHOLE];
    if (types.isProxy(fn) || depth > DEEPEST) return [WHOLE];
    if (scriptIdOf(fn) < 0) return nameOf(fn).startsWith("bound ") ? [] : [WHOLE];
    if (!/\b(?:this|super|eval)\b/.test(sourceTextOf(fn))) return [];
    const subject = this.#subjectOf(fn);
    if (subject?.site.kind === "arrow") return [];
    if (!subject || subject.site.classParts || subject.site.inner.seenByEval) return [WHOLE];
    const own = referencesOf(subject);
    if (own.some(({ name }) => name === SUPER)) return [WHOLE];
    return own
      .filter(({ name, to }) => name === THIS && to === subject.site.inner)
      .flatMap((reference) => this.#demandsAt(subject, reference, new Map(), depth));
  }

  /** Follows `f.call(x)`, `f.apply(x)` and `f(x)`, where `f` is known. `passed` has the known parameters. */
  #demandsAt(subject: Subject, reference: Reference, passed: Map<Binding, unknown>, depth: number): Demand[] {
    if (reference.demand !== WHOLE) return [reference.demand];
    const { script } = subject;
    const before = textBefore(script, reference);
    const match = AS_RECEIVER.exec(before) ?? AS_ARGUMENT.exec(before);
    if (!match || !/^\s*[,)]/.test(script.source.slice(reference.end, reference.end + 20))) return [WHOLE];
    const start = reference.start - match[0].length;
    const named = referencesOf(subject).filter((each) => each.start >= start && each.start < reference.start);
    const [callee, ...earlier] = named.map((each) => this.#valueAt(subject, each, passed));
    if (named[0]?.start !== start || named[0].role === "constructed" || typeof callee !== "function") return [WHOLE];
    if (match[2] === undefined)
      return types.isProxy(callee) || Object.hasOwn(callee, "call") || Object.hasOwn(callee, "apply")
        ? [WHOLE]
        : this.demandsOf(callee, depth + 1);
    const inner = depth < DEEPEST && earlier.length === match[2].split(",").length - 1 && this.#subjectOf(callee);
    return inner ? this.#demandsOnArgument(inner, earlier, depth + 1) : [WHOLE];
  }

  #demandsOnArgument(subject: Subject, earlier: readonly unknown[], depth: number): Demand[] {
    const { inner, parameters, classParts } = subject.site;
    const bindings = parameters.map((each) => (each.type === "Identifier" ? inner.bindings.get(each.name) : undefined));
    const isPlain = !classParts && !inner.seenByEval && inner.bindings.get("arguments")?.kind !== "arguments";
    if (!isPlain || !bindings.every((each) => each !== undefined)) return [WHOLE];
    const passed = new Map(bindings.slice(0, earlier.length).map((binding, index) => [binding, earlier[index]]));
    const parameter = bindings[earlier.length];
    return referencesOf(subject)
      .filter((reference) => parameter && bindingOf(reference) === parameter)
      .flatMap((reference) => this.#demandsAt(subject, reference, passed, depth));
  }

  /** The value of a variable that nothing assigns. Undefined where it is not known. */
  #valueAt({ fn, site }: Subject, reference: Reference, passed: Map<Binding, unknown>): unknown {
    const binding = bindingOf(reference);
    if (!binding || binding.reassigned) return undefined;
    if (binding.block.depth > site.block.depth) return isParameter(binding) ? passed.get(binding) : undefined;
    const holder = Array.from(readScopes(this.#session, [fn])[0]!).find(({ object }) => binding.name in object);
    return holder && variableIn(holder.object, binding.name);
  }
}

const referencesOf = ({ script, site }: Subject): Reference[] =>
  site.references.flatMap(({ start, end }) => script.references.slice(start, end));
