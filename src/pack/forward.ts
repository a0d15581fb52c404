// Stands in for a symlink. A second copy of a module would have state and classes of its own.
import path from "node:path";
import type { Program } from "acorn";
import { loadAcorn } from "../libraries.ts";

/** The statements of a text that is an ES module, by its file or by its syntax. */
function parseAsModule(source: string, isEsm: boolean): Program["body"] | undefined {
  if (!isEsm && !/^\s*(?:import|export)\b|[;}]\s*export\b/m.test(source)) return undefined;
  try {
    const { body } = loadAcorn().parse(source, { ecmaVersion: "latest", sourceType: "module" });
    return isEsm || body.some(({ type }) => /^(?:Import|Export)/.test(type)) ? body : undefined;
  } catch {
    return undefined;
  }
}

function exportsDefault(node: Program["body"][number]): boolean {
  if (node.type === "ExportDefaultDeclaration") return true;
  const names =
    node.type === "ExportNamedDeclaration" ? node.specifiers : node.type === "ExportAllDeclaration" ? [node] : [];
  return names.some(
    ({ exported }) => (exported?.type === "Identifier" ? exported.name : exported?.value) === "default",
  );
}

/** The specifier that leads from one place in the output to another. */
export const specifierBetween = (from: string, to: string): string =>
  `./${path.posix.relative(path.posix.dirname(from), to)}`;

/** A module at `place` that gives the exports of the one at `home`. `isEsm` is what the file's name and package say. */
export function forwardingModule(place: string, home: string, source: string, isEsm: boolean): string {
  const specifier = specifierBetween(place, home);
  const statements = parseAsModule(source, isEsm);
  if (!statements) return `module.exports = require(${JSON.stringify(specifier)});\n`;
  const url = JSON.stringify(specifier.replace(/[%?#]/g, encodeURIComponent));
  return `export * from ${url};\n${statements.some(exportsDefault) ? `export { default } from ${url};\n` : ""}`;
}
