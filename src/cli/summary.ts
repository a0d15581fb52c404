// A few lines on what went into the output and what weighs most.
import type { Capture, Import } from "../index.ts";

const SHOWN = 5;

export function formatSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const lines = (texts: string[]): string => texts.map((text) => `${text}\n`).join("");

/** A labelled line, or none for no items. */
export const row = (label: string, items: string[]): string[] =>
  items.length > 0 ? [`  ${label.padEnd(10)}${items.join(", ")}`] : [];

export const bySize = (a: { size: number }, b: { size: number }): number => b.size - a.size;

export function heaviest(items: { name: string; size: number }[]): string[] {
  const shown = items
    .toSorted(bySize)
    .slice(0, SHOWN)
    .map(({ name, size }) => `${name} (${formatSize(size)})`);
  return items.length > SHOWN ? [...shown, `and ${items.length - SHOWN} more`] : shown;
}

export const importName = ({ name, version }: Import): string => (version ? `${name}@${version}` : name);

export function contentLines({ imports, captures }: { imports: Import[]; captures: Capture[] }): string[] {
  return [
    ...row("imports", imports.map(importName)),
    ...row("copies", heaviest(captures.filter(({ kind }) => kind === "package"))),
    ...row("captures", heaviest(captures.filter(({ kind, parent }) => kind !== "package" && parent === undefined))),
  ];
}
