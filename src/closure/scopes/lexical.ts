// What a closure takes from where it was made, and `[[Scopes]]` does not show: `this`, `new.target`, the home object
// of `super`, a class's computed field keys, and the strictness of code that `eval` compiled.
import { groupBy } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { hiddenSlot, LEXICAL_THIS, NO_ANSWER } from "../../v8/probe.ts";
import type { Node } from "../graph.ts";
import { blame, type Nodes } from "../nodes.ts";
import { slot } from "../paths.ts";
import { isObject, ownValue } from "../reflect.ts";
import { thisBlockOf } from "../source/blocks.ts";
import { type Block, type Demand, NEW_TARGET, type Site, SUPER, SUPER_CALL, THIS, WHOLE } from "../source/model.ts";
import { usesOf } from "../source/uses.ts";
import type { Closure } from "./cells.ts";
import type { Environments } from "./environments.ts";
import { type Frames, membersOf } from "./frames.ts";

const HINT = "Give the function plain parameters, or have it rebuilt at load with `replace`.";

export class Lexicals {
  readonly #nodes: Nodes;
  readonly #frames: Frames;
  readonly #environments: Environments;
  readonly #classes = new Map<Site, Function>();

  constructor(nodes: Nodes, frames: Frames, environments: Environments) {
    this.#nodes = nodes;
    this.#frames = frames;
    this.#environments = environments;
  }

  read(closures: readonly Closure[]): void {
    for (const { site, fn } of closures) if (site.classParts) this.#classes.set(site, fn);
    for (const [site, group] of groupBy(closures, (closure) => closure.site)) {
      if (site.classParts) for (const closure of group) blame(closure.node, () => this.#readFieldKeys(closure));
      else blame(group[0]!.node, () => this.#readContext(group));
    }
  }

  #readContext(group: Closure[]): void {
    const { script, site } = group[0]!;
    const { syntax, hasEval } = usesOf(script, site);
    if (syntax.size === 0 && !hasEval) return;
    if (syntax.has(SUPER_CALL)) throw new Refusal("an arrow function that calls `super()`");
    const owner = thisBlockOf(site.inner);
    const isArrow = site.kind === "arrow";
    const isInMethod = owner.kind === "function" && owner.site?.kind !== "function";
    const isInFunction = owner.kind === "function" || !script.isModule;
    const wantsHome = syntax.has(SUPER) || (hasEval && isInMethod);
    if (wantsHome) this.#readHome(group, owner, syntax.has(SUPER));
    if (isArrow && (wantsHome || hasEval || syntax.has(THIS))) {
      const demand: Demand = wantsHome || hasEval ? WHOLE : syntax.get(THIS)!.demand;
      const receivers = isInFunction ? this.#ask(group, LEXICAL_THIS, "`this`") : [];
      group.forEach(
        ({ node }, index) =>
          ((node.shape.lexical ??= {}).receiver = this.#nodes.visit(
            receivers[index],
            node,
            { kind: "variable", name: "this", script },
            demand,
          )),
      );
    }
    if (syntax.has(NEW_TARGET) || (isArrow && hasEval && owner.site)) {
      const targets = owner.site || !script.file ? this.#frames.evaluate(group, hiddenSlot(".new.target")) : [];
      group.forEach(({ node }, index) => {
        const target = targets[index] === NO_ANSWER && !syntax.has(NEW_TARGET) ? undefined : targets[index];
        if (target === NO_ANSWER)
          throw new Refusal("a function whose `new.target` cannot be read", "unsupported", HINT);
        (node.shape.lexical ??= {}).newTarget = this.#nodes.adopt(target, node, {
          kind: "variable",
          name: NEW_TARGET,
          script,
        });
      });
    }
  }

  #readHome(group: Closure[], owner: Block, isSure: boolean): void {
    const { script } = group[0]!;
    const member = owner.site
      ? owner.site.member
      : owner.parent?.site?.classParts?.members.find(({ start }) => start === owner.start);
    const known =
      member && this.#environments.runsOnce(script, member.owner.inner) ? this.#classes.get(member.owner) : undefined;
    const slotName = member?.isStatic ? ".static_home_object" : ".home_object";
    const homes = known
      ? group.map(() => (member!.isStatic ? known : ownValue(known, "prototype")))
      : this.#frames.evaluate(group, hiddenSlot(slotName));
    group.forEach(({ node }, index) => {
      if (isObject(homes[index]))
        (node.shape.lexical ??= {}).home = this.#nodes.adopt(homes[index], node, slot("<home object>")) as Node;
      else if (isSure) throw new Refusal("a function whose `super` cannot be read", "unsupported", HINT);
    });
  }

  #ask(group: Closure[], expression: string, what: string): unknown[] {
    const answers = this.#frames.evaluate(group, expression);
    if (answers.includes(NO_ANSWER)) throw new Refusal(`a function whose ${what} cannot be read`, "unsupported", HINT);
    return answers;
  }

  #readFieldKeys(closure: Closure): void {
    const computed = closure.site.classParts!.members.filter(({ kind, key }) => kind === "field" && key === undefined);
    const slots = computed.flatMap(({ isStatic }, index) =>
      isStatic ? [] : [hiddenSlot(`.class-field-${index + 1}`)],
    );
    if (slots.length === 0) return;
    for (const way of [closure, ...membersOf(closure)]) {
      const [keys] = this.#frames.evaluate([way], `[${slots.join(", ")}]`);
      if (keys === NO_ANSWER) continue;
      const toKey = (key: unknown): string | symbol => (typeof key === "symbol" ? key : String(key));
      closure.node.shape.classState!.fieldKeys = Array.from(keys as unknown[], (key) =>
        this.#nodes.key(toKey(key), closure.node),
      );
      return;
    }
    throw new Refusal("a class whose computed field keys cannot be read", "unsupported", HINT);
  }
}
