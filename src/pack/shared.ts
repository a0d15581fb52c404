// Lets late modules use a package that was copied into the serialized module. As that module loads, it hands the
// package's exports to a small file, and each of the package's modules that is asked for late reads them there.
import { runInThisContext } from "node:vm";
import { serialize } from "../core.ts";
import type { ReplaceHook, Settings } from "../options.ts";
import type { Capture, SerializeResult } from "../result.ts";
import { specifierBetween } from "./forward.ts";

/** A file of a package, and what it exports here. */
export interface SharedModule {
  file: string;
  /** Its package's name. */
  name: string;
  isModule: boolean;
  /** Its `module.exports`, or the namespace of an ES module. */
  exports: unknown;
}

/** The place and text of the file that holds the exports. */
export const HOLDER = {
  place: "node_modules/.closurepack-shared.cjs",
  text: "module.exports = function share(modules) {\n  share.modules = modules;\n};\n",
};

// Compiled as a script of its own, so that it belongs to no package. The module's last line defines `sharePackages`.
const STARTER = '"use strict"; (value, shared) => function start() { sharePackages(shared); return value; }';
const TO_VALUE = "<rebuild> > value";

/** Serializes the value again, together with the modules. `alone` is the result without them. */
export async function serializeSharing(
  value: unknown,
  modules: readonly SharedModule[],
  settings: Settings,
  alone: SerializeResult,
): Promise<SerializeResult> {
  const root = {};
  const start = runInThisContext(STARTER)(
    value,
    modules.map(({ exports }) => exports),
  ) as () => unknown;
  // The user's hook may go by paths, which must not show the detour.
  const replace: ReplaceHook = (each, path, tools) =>
    each === root ? tools.rebuild(start) : settings.replace?.(each, path.replace(TO_VALUE, ""), tools);
  const inline = [...settings.inline, ...modules.map(({ name }) => name)];
  const { text, map, imports, located, captures } = await serialize(root, { ...settings, inline, replace });
  const holder = JSON.stringify(`./${HOLDER.place}`);
  const definition =
    settings.format === "esm"
      ? `import sharePackages from ${holder};\n`
      : `function sharePackages(modules) {\n  require(${holder})(modules);\n}\n`;
  const isNew = ({ kind, name }: Capture): boolean =>
    kind === "package" && !alone.captures.some((each) => each.kind === kind && each.name === name);
  const reason = "a module that is loaded late needs it as the program left it";
  const added = captures.filter(isNew).map(({ kind, name, size }): Capture => ({ kind, name, size, path: "", reason }));
  return { text: text + definition, map, imports, located, captures: [...alone.captures, ...added] };
}

/** The module that stands at `place` for the shared one at `index`. */
export function sharedStub(place: string, modules: readonly SharedModule[], index: number): string {
  const { isModule, exports } = modules[index]!;
  const holder = JSON.stringify(specifierBetween(place, HOLDER.place));
  const names = Object.getOwnPropertyNames(Object(exports)).map((name) => JSON.stringify(name));
  const lines = isModule
    ? [
        `import holder from ${holder};`,
        ...names.map((name, at) => `const $${at} = holder.modules[${index}][${name}]; export { $${at} as ${name} };`),
      ]
    : [
        `const { modules } = require(${holder});`,
        `module.exports = modules[${index}];`,
        // Node finds the names that an ES module can import by reading the text.
        ...names.map((name) => `0 && (exports[${name}] = 0);`),
      ];
  return `${lines.join("\n")}\n`;
}
