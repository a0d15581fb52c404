// A class is evaluated again from its own text, which keeps `super` and `#private` native. All that ran when it was
// defined is taken out, and its constructor and fields stand aside while an existing instance is restored.
import type { Member } from "../closure/source/model.ts";
import { type Edit, insert } from "./slices.ts";
import type { Factory } from "./factories.ts";
import { access, propertyName, quote } from "./literals.ts";
import { type FunctionNode, isComputedInstanceField } from "./origins.ts";
import type { Plan } from "./plan.ts";
import type { Rewrites } from "./rewrites.ts";

/** `nodes` are the evaluations that share this text. `entries` prints what is inside a class with private names. */
export function classEdits(
  plan: Plan,
  rewrites: Rewrites,
  factory: Factory,
  nodes: readonly FunctionNode[],
  entries: (extra: string[]) => string,
): Edit[] {
  const { script, site } = nodes[0]!.shape;
  const { heritage, members, hasPrivateNames } = site.classParts!;
  const local = (word: string): string => rewrites.local(script, word);
  const isReached = nodes.some(({ shape }) => shape.classState!.isReached);
  const restoring = nodes.some((node) => plan.stampingClasses.has(node)) ? `${local("expose")}.restoring` : undefined;
  const edits = isReached ? rewrites.editsFor(factory, site) : [];
  const replace = ({ start, end }: { start: number; end: number }, text: string): number =>
    edits.push({ start, end, text });
  if (heritage) replace(heritage, local("parent"));
  let [keys, isOpen] = [0, false];
  for (const member of members) {
    const { kind, isPrivate, isStatic, key, keyRange, initialiser } = member;
    const runsOnNew = kind === "constructor" || (kind === "field" && !isStatic);
    const isKept = runsOnNew ? isReached : member.site && (isPrivate || plan.origins.keptMembers.has(member));
    const keyIndex =
      isComputedInstanceField(member) || (key === undefined && plan.origins.keptMembers.has(member))
        ? keys++
        : undefined;
    if (!isKept) {
      // The semicolon ends a field before it that has none.
      replace(member, isPrivate ? `${isStatic ? "static " : ""}${key};` : isOpen ? ";" : "");
      isOpen = false;
      continue;
    }
    isOpen = kind === "field" && script.source[member.end - 1] !== ";";
    if (keyIndex !== undefined) replace(keyRange!, `${local("keys")}[${keyIndex}]`);
    if (!runsOnNew) edits.push(...rewrites.editsFor(factory, member.site!, site.inner));
    else if (restoring && member.site)
      edits.push(insert(member.site.bodyStart + 1, ` if (${restoring}) return${heritage ? " super()" : ""};`));
    else if (restoring && initialiser && initialiser.type !== "function" && initialiser.type !== "literal") {
      const name = keyIndex === undefined ? propertyName(key!) : `[${local("keys")}[${keyIndex}]]`;
      const [before, after] =
        initialiser.type === "class"
          ? [`{ ${name}: `, ` }${keyIndex === undefined ? access(key!) : name}`]
          : ["(", ")"];
      edits.push(insert(initialiser.start, `${restoring} ? void 0 : ${before}`), insert(initialiser.end, after));
    }
  }
  if (hasPrivateNames)
    edits.push(
      insert(
        site.end - 1,
        `${isOpen ? ";" : ""}\n  static { ${local("expose")}(this, ${entries(members.flatMap(privateEntry))}); }\n`,
      ),
    );
  return edits;
}

function privateEntry({ isPrivate, kind, key }: Member): string[] {
  if (!isPrivate || (kind !== "field" && kind !== "method")) return [];
  return [
    `${quote(key!)}: ${kind === "field" ? `(object, value) => { object.${key} = value; }` : `(object) => object.${key}`}`,
  ];
}
