// Tells, from a package's source, which of its variables it fills for itself. Those are not configuration.
import { append, ensure, groupBy } from "../../collections.ts";
import { sourceTextOf } from "../reflect.ts";
import { type Binding, type Block, type Reference, type Site, WHOLE } from "../source/model.ts";
import type { Script } from "../source/script.ts";

export type Filling =
  /** Randomness drawn ahead of time, or a position in it. */
  | "random"
  /** Named like a cache, and written by every function that reads it. */
  | "cache"
  /** Assigned only by functions that take nothing and read it too. */
  | "lazy";

const DRAW = String.raw`getRandomValues|randomFill(?:Sync)?|randomBytes|randomUUID|randomInt`;
const DRAWS = new RegExp(String.raw`\b(?:${DRAW})\b`);
const WRITING_METHODS = new Set(["set", "add", "clear", "delete", "push"]);
const KEYED_WRITE = /\[[^\]]*\]\s*(?:\|\||\?\?)?=[^=]/y;
/** A random value with such a name ties the package's data together, so it has to travel with that data. */
const NAMED_LIKE_A_KEY = /seed|salt|hash|key|expando|secret|mark|symbol|sentinel|placeholder|boundary/i;
const ANY_DRAW = new RegExp(String.raw`(?:${DRAW}|Math\.random)\)?\(|\bprocess\.pid\b`);

const DRAWN_ON_FIRST_USE = new RegExp(String.raw`\.([\w$]+)\s*(?:\?\?|\|\|)=\s*[\w$.]*(?:${DRAW})\(`, "g");

/** The static members that a class fills with randomness on first use, such as a per-process id. */
export const drawnMembers = (fn: Function): string[] =>
  Array.from(sourceTextOf(fn).matchAll(DRAWN_ON_FIRST_USE), (match) => match[1]!);

export const isDrawnAtLoad = (name: string, initialiser: string, callsDrawer = false): boolean =>
  !NAMED_LIKE_A_KEY.test(name) && !/=>|\bfunction\b/.test(initialiser) && (callsDrawer || ANY_DRAW.test(initialiser));

const cache = new WeakMap<Script, Map<Binding, Filling>>();

export const fillingOf = (script: Script, binding: Binding | undefined): Filling | undefined =>
  binding && ensure(cache, script, () => classify(script)).get(binding);

function classify(script: Script): Map<Binding, Filling> {
  const { source, references } = script;
  const uses = new Map<Binding, Reference[]>();
  for (const reference of references) {
    const binding = reference.to?.bindings.get(reference.name);
    if (binding && binding.block.frame !== reference.from.frame) append(uses, binding, reference);
  }
  const writes = ({ written, demand, end }: Reference): boolean => {
    KEYED_WRITE.lastIndex = end;
    return (
      written ||
      (demand === WHOLE
        ? KEYED_WRITE.test(source)
        : demand.some((use) => use.written || (use.called && WRITING_METHODS.has(use.key))))
    );
  };
  const fillings = new Map<Binding, Filling>();
  for (const [binding, all] of uses) {
    const isCache = /cache|memo/i.test(binding.name);
    if (!isCache && !binding.reassigned) continue;
    const users = [...groupBy(all, ({ from }) => from.frame)];
    const fillsLazily = ([{ site }, own]: [Block, Reference[]]): boolean =>
      site?.parameters.length === 0 &&
      own.some(({ written }) => written) &&
      own.some(({ written, demand }) => !written || demand === WHOLE);
    if (isCache && users.every(([, own]) => own.some(writes))) fillings.set(binding, "cache");
    else if (
      users.every(fillsLazily) &&
      !all.some(({ start, end }) => /\+\+|--|[-+]=/.test(source.slice(start - 2, end + 3)))
    )
      fillings.set(binding, "lazy");
  }
  if (DRAWS.test(source) || ANY_DRAW.test(source))
    for (const binding of randomBindings(script, uses)) fillings.set(binding, "random");
  return fillings;
}

function randomBindings({ source, references, sites }: Script, uses: ReadonlyMap<Binding, Reference[]>): Binding[] {
  const drawing = new Set([...sites.values()].filter(({ start, end }) => DRAWS.test(source.slice(start, end))));
  const isDrawer = ({ to, name }: Reference): boolean => drawing.has(to?.bindings.get(name)?.definition as Site);
  for (let size = 0; size !== drawing.size;) {
    size = drawing.size;
    for (const reference of references)
      if (isDrawer(reference) && reference.from.frame.site) drawing.add(reference.from.frame.site);
  }
  const drawers = references.filter(isDrawer);
  const fillCall = new RegExp(
    String.raw`(?:${[DRAW, ...new Set(drawers.map(({ name }) => name.replaceAll("$", "\\$")))].join("|")})\)?\(\s*$`,
  );
  const textOf = ({ initialiser }: Binding): string =>
    initialiser ? source.slice(initialiser.start, initialiser.end) : "";
  const found: Binding[] = [];
  const pools = new Map<Site, Binding[]>();
  for (const [binding, all] of uses) {
    if (binding.definition) continue;
    const { initialiser: range, block, name } = binding;
    const isKey = all.some(
      ({ start, end }) => /[\w$)\]]\[$/.test(source.slice(start - 2, start)) && source[end] === "]",
    );
    const callsDrawer = drawers.some(
      ({ start, end }) => range && start >= range.start && start < range.end && source[end] === "(",
    );
    const isDrawn = block.once && !isKey && isDrawnAtLoad(name, textOf(binding), callsDrawer);
    const isDrawnInto =
      /^\{\s*\}$/.test(textOf(binding)) &&
      all.some(
        ({ end }) =>
          /^\.\w+\s*(?:\?\?|\|\|)?=[^=]/.test(source.slice(end, end + 40)) && ANY_DRAW.test(restOfLine(source, end)),
      );
    if (isDrawn || isDrawnInto) found.push(binding);
    const isFilledInPlace = ({ start }: Reference): boolean =>
      /Array|Buffer/.test(textOf(binding)) && fillCall.test(source.slice(Math.max(0, start - 40), start));
    const filler = all.find((reference) => reference.written || isFilledInPlace(reference))?.from.frame.site;
    if (filler && !isDrawn && all.every(({ from }) => drawing.has(from.frame.site!))) append(pools, filler, binding);
  }
  // A function that draws may also count its calls. Numbers go back only with the pool that they index.
  for (const group of pools.values())
    if (group.some((binding) => holdsDrawnData(binding, textOf(binding), uses.get(binding)!, source)))
      found.push(...group);
  return found;
}

const restOfLine = (source: string, from: number): string => source.slice(from, from + 120).split(/[;\n]/)[0]!;

function holdsDrawnData(binding: Binding, initialiser: string, all: readonly Reference[], source: string): boolean {
  if (/^(?:-?\d|true|false|!\d)/.test(initialiser)) return false;
  const assigned = all.filter(({ written }) => written).map(({ end }) => restOfLine(source, end));
  return (
    /pool|rand|rnd|bytes|buf|entropy|unique/i.test(binding.name) ||
    /Array|Buffer/.test(initialiser) ||
    assigned.some((text) => DRAWS.test(text) || /Array\(|Buffer\./.test(text))
  );
}

/** Whether a variable's value is only returned or read from, and never compared with anything. */
export function isOnlyHandedOut({ source, references }: Script, binding: Binding | undefined): boolean {
  const isHarmless = ({ start, end, demand }: Reference): boolean =>
    demand === WHOLE
      ? /\breturn\s+$/.test(source.slice(Math.max(0, start - 12), start)) &&
        /^\s*[;}\n]/.test(source.slice(end, end + 4))
      : demand.length > 0;
  return (
    binding !== undefined &&
    binding.kind !== "import" &&
    !binding.exported &&
    references.every((each) => each.name !== binding.name || each.to !== binding.block || isHarmless(each))
  );
}
