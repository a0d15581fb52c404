// Gives each function its chain of environments, and reads as few `[[Scopes]]` as the source allows.
import { append } from "../../collections.ts";
import type { Session } from "../../v8/session.ts";
import { readScopes, type ScopeEntry, variableIn } from "../../v8/slots.ts";
import type { Block, Site } from "../source/model.ts";
import { isAt, type Script } from "../source/script.ts";
import { usesOf } from "../source/uses.ts";
import { entriesOf, holdersOf } from "./entries.ts";

/** One scope as one function shows it. Two environments may turn out to be the same scope. */
export interface Environment {
  script: Script;
  block: Block;
  parent: Environment | undefined;
  /** The function whose `[[Scopes]]` it came from. */
  witness: Subject;
  /** Its variables. For a `with`, the object. A script's top has several: its own, and all that surround it. */
  holders: Record<string, unknown>[];
  /** The index in `[[Scopes]]` of the first holder. */
  entry: number;
}

/** Gives the mark that identifies a scope, if its variables show one, and puts the real value in its place. */
export type Unmark = (block: Block, variables: Record<string, unknown>) => unknown;

export interface Subject {
  fn: Function;
  script: Script;
  site: Site;
  /** Whether it was reached from outside its script, and so may come from another load of it. */
  isEntrance?: boolean;
}

/** Where a variable is: its environment, and which of that one's holders. */
export interface Found {
  environment: Environment;
  holder: number;
}

// V8 copies every variable of every scope for each function, which is quadratic in a large module. It also reuses
// the script of a CommonJS module that is loaded again. So all of a small one is read, and a large one's entrances.
const SMALL_MODULE = 100;
// In small batches, those copies die young.
const FUNCTIONS_PER_BATCH = 256;

export class Environments {
  readonly byBlock = new Map<Block, Environment[]>();
  /** Set when a module turns out to have run twice, after its scope was taken for the only one. */
  isMisread = false;
  readonly #session: Session;
  readonly #single = new Map<Block, Environment>();
  readonly #byToken = new Map<unknown, Environment>();
  readonly #globals = new Map<Script, object>();
  /** The environments of functions that were found in the variable that their declaration made. */
  readonly #proven = new Map<Function, Environment>();
  /** The CommonJS modules that are known to have run more than once. */
  readonly #reloaded: Set<Script>;

  constructor(session: Session, reloaded: Set<Script>) {
    this.#session = session;
    this.#reloaded = reloaded;
  }

  /** Whether nothing suggests that the block has more than one scope. */
  runsOnce(script: Script, block: Block): boolean {
    return block.once && !this.#reloaded.has(script);
  }

  noteReloaded(script: Script): void {
    this.isMisread ||= !this.#reloaded.has(script);
    this.#reloaded.add(script);
  }

  /** Notes that `value` was read from a variable. If its declaration made it, it closes over the same scope. */
  noteVariable(environment: Environment, name: string, value: unknown): void {
    const binding = environment.block.bindings.get(name);
    if (typeof value !== "function" || !binding?.definition || binding.reassigned) return;
    if (isAt(value, environment.script, binding.definition)) this.#proven.set(value, environment);
  }

  /** The innermost environment that each function needs. */
  read(subjects: readonly Subject[], unmark?: Unmark): (Environment | undefined)[] {
    const found: (Environment | undefined)[] = [];
    for (let start = 0; start < subjects.length; start += FUNCTIONS_PER_BATCH) {
      const batch = subjects.slice(start, start + FUNCTIONS_PER_BATCH);
      const expected = new Set<Block>();
      const unread = batch.filter((subject) => {
        const anchor = anchorOf(subject);
        if (!anchor || this.#provenFor(subject, anchor)) return false;
        if (!subject.isEntrance && (this.#single.has(anchor) || expected.has(anchor))) return false;
        if (this.#isShared(subject.script, anchor)) expected.add(anchor);
        return true;
      });
      const chains = readScopes(
        this.#session,
        unread.map(({ fn }) => fn),
      );
      let next = 0;
      for (const subject of batch) {
        const anchor = anchorOf(subject);
        const chain = unread[next] === subject ? chains[next++] : undefined;
        const known = anchor && !chain ? (this.#provenFor(subject, anchor) ?? this.#single.get(anchor)) : undefined;
        if (!anchor || known) found.push(known);
        // A scope that was expected is not shared after all, where its script has just turned out to have run twice.
        else found.push(this.#align(subject, anchor, chain ?? readScopes(this.#session, [subject.fn])[0]!, unmark));
      }
      if (batch.length === FUNCTIONS_PER_BATCH) this.#session.releaseHandles();
    }
    return found;
  }

  withToken = (token: unknown): Environment | undefined => this.#byToken.get(token);

  /** The global object of the function's realm. */
  globalOf({ fn, script }: Subject): object {
    if (!this.#globals.has(script)) this.#globals.set(script, lastOf(readScopes(this.#session, [fn])[0]!));
    return this.#globals.get(script)!;
  }

  #isShared(script: Script, block: Block): boolean {
    return this.runsOnce(script, block) && (script.isModule || script.sites.size > SMALL_MODULE);
  }

  #provenFor({ fn, site }: Subject, anchor: Block): Environment | undefined {
    let environment = anchor === site.inner ? undefined : this.#proven.get(fn);
    while (environment && environment.block !== anchor) environment = environment.parent;
    return environment;
  }

  /** Compares a chain with the scopes that were taken for the only ones of their blocks. */
  #mayBeAnotherLoad(script: Script, entries: readonly [Block, number][], chain: ArrayLike<ScopeEntry>): boolean {
    let isDoubtful = false;
    for (const [block, entry] of entries) {
      const single = entry < 0 ? undefined : this.#single.get(block);
      if (!single) continue;
      const { captured, bindings } = block;
      const variables = chain[entry]!.object;
      const token = tokenOf(script, block, variables);
      if (token) return this.#byToken.get(token) !== single;
      if (captured.some((name) => !Object.is(variableIn(variables, name), variableIn(single.holders[0]!, name))))
        return true;
      // Equal scopes matter only where they can come to differ.
      isDoubtful ||= captured.length <= SMALL_MODULE && captured.some((name) => bindings.get(name)!.assignedByClosure);
    }
    return isDoubtful;
  }

  #align(witness: Subject, anchor: Block, chain: ArrayLike<ScopeEntry>, unmark: Unmark | undefined): Environment {
    const { script, site } = witness;
    this.#globals.set(script, lastOf(chain));
    const entries = entriesOf(site, chain);
    if (witness.isEntrance && this.#mayBeAnotherLoad(script, entries, chain)) this.noteReloaded(script);
    let first: Environment | undefined;
    let last: Environment | undefined;
    for (const [block, entry] of entries) {
      if (
        block.depth > anchor.depth ||
        (entry < 0 && block !== anchor && !block.ownName && !block.site?.classParts?.hasPrivateNames)
      )
        continue;
      const variables = entry < 0 ? undefined : chain[entry]!.object;
      const token = variables && (tokenOf(script, block, variables) ?? unmark?.(block, variables));
      // A module that is read anew for each function gives its second load away here.
      if (token && block.once && this.byBlock.has(block) && !this.#byToken.has(token)) this.noteReloaded(script);
      const known = this.#single.get(block) ?? this.#byToken.get(token);
      const environment = known ?? {
        script,
        block,
        parent: undefined,
        witness,
        holders: holdersOf(block, chain, entry),
        entry,
      };
      if (last) last.parent = environment;
      first ??= environment;
      last = environment;
      if (known) break;
      append(this.byBlock, block, environment);
      if (token) this.#byToken.set(token, environment);
      if (this.#isShared(script, block)) this.#single.set(block, environment);
    }
    return first!;
  }
}

const tokenNames = new WeakMap<Block, string | null>();

/** A function that the block declares and that nothing replaces. No other scope has it, so it identifies one. */
export function tokenNameOf(block: Block): string | null {
  let name = tokenNames.get(block);
  if (name === undefined) {
    const { captured, bindings } = block;
    name = captured.find((each) => bindings.get(each)!.definition && !bindings.get(each)!.reassigned) ?? null;
    tokenNames.set(block, name);
  }
  return name;
}

function tokenOf(script: Script, block: Block, variables: Record<string, unknown>): unknown {
  const name = tokenNameOf(block);
  const value = name === null ? undefined : variableIn(variables, name);
  return typeof value === "function" && isAt(value, script, block.bindings.get(name!)!.definition!) ? value : undefined;
}

export const anchorOf = ({ script, site }: Subject): Block | undefined => usesOf(script, site).anchor;
const lastOf = (chain: ArrayLike<ScopeEntry>): object => chain[chain.length - 1]!.object;

/** Which of the environment's holders has the variable, or -1. */
export function holderOf({ holders }: Environment, name: string): number {
  for (let index = 0; index < holders.length; index++) if (name in holders[index]!) return index;
  return -1;
}

/** Resolves a name as the engine would, and reports each `with` that it passes. Undefined for a global. */
export function lookUp(
  start: Environment | undefined,
  name: string,
  passWith?: (environment: Environment) => void,
): Found | undefined {
  for (let environment = start; environment; environment = environment.parent) {
    if (environment.block.kind === "with") passWith?.(environment);
    else {
      const holder = holderOf(environment, name);
      if (holder >= 0) return { environment, holder };
    }
  }
  return undefined;
}
