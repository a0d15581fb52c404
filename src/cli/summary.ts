// A few lines on what went into the output and what weighs most.
import type { Capture, Import } from "../index.ts";

const SHOWN = 5;

/** Such as `3.1 kB`. */
export function formatSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Ends each text with a line break. */
export const lines = (texts: string[]): string => texts.map((text) => `${text}\n`).join("");

/** A labelled line, or none for no items. */
export const row = (label: string, items: string[]): string[] =>
  items.length > 0 ? [`  ${label.padEnd(10)}${items.join(", ")}`] : [];

/** Sorts the heaviest first. */
export const bySize = (a: { size: number }, b: { size: number }): number => b.size - a.size;

/** The few heaviest items with their sizes, and a count of the rest. */
export function heaviest(items: { name: string; size: number }[]): string[] {
  const shown = items
    .toSorted(bySize)
    .slice(0, SHOWN)
    .map(({ name, size }) => `${name} (${formatSize(size)})`);
  return items.length > SHOWN ? [...shown, `and ${items.length - SHOWN} more`] : shown;
}

/** Such as `fflate@0.8.4`. */
export const importName = ({ name, version }: Import): string => (version ? `${name}@${version}` : name);

/** The rows on what a module imports, copies and captures. */
export function contentLines({ imports, captures }: { imports: Import[]; captures: Capture[] }): string[] {
  return [
    ...row("imports", imports.map(importName)),
    ...row("copies", heaviest(captures.filter(({ kind }) => kind === "package"))),
    ...row("captures", heaviest(captures.filter(({ kind, parent }) => kind !== "package" && parent === undefined))),
  ];
}
