// closurepack why
import { append } from "../collections.ts";
import { type Capture, type Import, serialize } from "../index.ts";
import type { Input, Outcome } from "./command.ts";
import { CommandError } from "./failure.ts";
import { bySize, formatSize, importName, lines } from "./summary.ts";

/** Gives the tree of captures, or the chains that lead to one name. */
export async function whyCommand({ job: { name, depth }, exported, options, onProgress }: Input): Promise<Outcome> {
  onProgress(`Serializing ${exported.name}`);
  const { text, imports, captures } = await serialize(exported.value, options);
  const size = Buffer.byteLength(text);
  if (name === undefined) {
    return {
      data: () => ({ exportName: exported.name, size, imports, captures }),
      text: () =>
        lines([sized(size, exported.name), ...treeLines(captures, depth), ...packageLines(captures, imports)]),
    };
  }

  const chains = captures
    .filter((capture) => capture.name === name)
    .sort(bySize)
    .map((capture) => chainTo(capture, captures));
  const imported = imports.filter((each) => each.name === name || each.name === `node:${name}`);
  if (chains.length + imported.length === 0) {
    throw new CommandError("not-captured", `${exported.name} captures no variable, and uses no package, named ${name}`);
  }
  return {
    data: () => ({ exportName: exported.name, name, chains, imports: imported }),
    text: () => [...chains.map(chainText), ...imported.map(importText)].join("\n"),
  };
}

const sized = (size: number, text: string): string => `${formatSize(size).padStart(9)}  ${text}`;

const label = ({ kind, name, place }: Capture): string =>
  kind === "variable" ? (place ? `${name} (${place})` : name) : `${name} (${kind})`;

/** Heaviest first, with each capture under the variable that it was first reached through. */
function treeLines(captures: Capture[], depth: number): string[] {
  const children = new Map<Capture | undefined, Capture[]>();
  for (const capture of captures) {
    if (capture.kind !== "package") append(children, parentOf(capture, captures), capture);
  }
  const tree: string[] = [];
  const stack: { capture: Capture; indent: string; isLast: boolean; level: number }[] = [];
  const open = (parent: Capture | undefined, indent: string, level: number): void => {
    const lightestFirst = children.get(parent)?.sort(bySize).reverse() ?? [];
    lightestFirst.forEach((capture, index) => stack.push({ capture, indent, isLast: index === 0, level }));
  };
  if (depth >= 1) open(undefined, "", 1);
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { capture, indent, isLast, level } = next;
    const hidden = level + 1 > depth ? children.get(capture)?.length : undefined;
    tree.push(
      sized(
        capture.size,
        `${indent}${isLast ? "└─ " : "├─ "}${label(capture)}${hidden ? ` … ${hidden} more with a greater --depth` : ""}`,
      ),
    );
    if (!hidden) open(capture, indent + (isLast ? "   " : "│  "), level + 1);
  }
  return tree;
}

function packageLines(captures: Capture[], imports: Import[]): string[] {
  const listed = [
    ...captures.filter(({ kind }) => kind === "package").map(({ name, reason }) => `Copies ${name}: ${reason}`),
    ...(imports.length > 0 ? [`Imports ${imports.map(importName).join(", ")}`] : []),
  ];
  return listed.length > 0 ? ["", ...listed] : [];
}

const parentOf = ({ parent }: Capture, captures: Capture[]): Capture | undefined =>
  parent === undefined ? undefined : captures[parent];

function chainTo(capture: Capture, captures: Capture[]): Capture[] {
  const chain: Capture[] = [];
  for (let link: Capture | undefined = capture; link; link = parentOf(link, captures)) chain.push(link);
  return chain.reverse();
}

function chainText(chain: Capture[]): string {
  const { name, path, reason } = chain.at(-1)!;
  return lines([path || name, ...chain.map((link) => sized(link.size, label(link))), `${name} is copied: ${reason}.`]);
}

const importText = (imported: Import): string =>
  `${importName(imported)} is not copied. The output loads ${imported.entries.map(({ specifier }) => specifier).join(", ")} on the target.\n`;
