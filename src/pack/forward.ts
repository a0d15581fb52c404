// Stands in for a symlink. A second copy of a module would have state and classes of its own.
import path from "node:path";
import { parse } from "acorn";

function hasDefaultExport(source: string): boolean {
  return parse(source, { ecmaVersion: "latest", sourceType: "module" }).body.some((node) => {
    if (node.type === "ExportDefaultDeclaration") return true;
    const names =
      node.type === "ExportNamedDeclaration" ? node.specifiers : node.type === "ExportAllDeclaration" ? [node] : [];
    return names.some(
      ({ exported }) => (exported?.type === "Identifier" ? exported.name : exported?.value) === "default",
    );
  });
}

/** A module at `place` that gives the exports of the one at `home`. Pass `esmSource` if that is an ES module. */
export function forwardingModule(place: string, home: string, esmSource: string | undefined): string {
  const relative = `./${path.posix.relative(path.posix.dirname(place), home)}`;
  if (esmSource === undefined) return `module.exports = require(${JSON.stringify(relative)});\n`;
  const url = JSON.stringify(relative.replace(/[%?#]/g, encodeURIComponent));
  return `export * from ${url};\n${hasDefaultExport(esmSource) ? `export { default } from ${url};\n` : ""}`;
}
