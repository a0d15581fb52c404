// Puts the module together: imports, helpers, each script's factories, the steps, and the export.
import type { Script } from "../closure/source/script.ts";
import { Helpers } from "./helpers.ts";
import { Imports } from "./imports.ts";
import { access, block, propertyName, quote, quoteCode } from "./literals.ts";
import { dollarNamesIn, fileWord, Namer, toWord } from "./names.ts";
import type { Plan } from "./plan.ts";
import { FactoryPrinter } from "./print-factories.ts";
import { StepPrinter } from "./print-steps.ts";
import { Rewrites } from "./rewrites.ts";
import { Slices } from "./slices.ts";

/** Turns text with origin marks into plain text and its map. */
export interface Mapper {
  module(marked: string, slices: Slices): { text: string; map: string };
  /** Code for `eval` has to carry its map in itself. */
  evaluated(marked: string, slices: Slices): string;
}

export function printModule(
  plan: Plan,
  exportName: string,
  mapper: Mapper | undefined,
): { text: string; map?: string } {
  const { graph, format, factories, origins, order, stepsBeforeAdditions } = plan;
  const scripts = [...factories.roots.keys()];
  const namer = new Namer(scripts.flatMap((script) => [...dollarNamesIn(script)]));
  const imports = new Imports(format, namer);
  const helpers = new Helpers(namer, imports.host);
  const slices = new Slices(scripts, mapper !== undefined);
  const rewrites = new Rewrites(plan, helpers);
  const rootNames = new Map(scripts.map((script) => [script, namer.claim(`${fileWord(script)}$`)]));
  const steps = new StepPrinter(plan, namer, helpers, imports, (script) => rootNames.get(script)!);

  const early = steps.statements(0, stepsBeforeAdditions);
  for (const script of scripts) {
    rewrites.templatesOf(script).forEach((template, index) => {
      early.push(
        `${rootNames.get(script)}["strings arrays"][${index}] = ${steps.value(graph.templates.get(template), 0)};`,
      );
    });
  }
  for (const { holder, property } of graph.additions)
    early.push(`${steps.values.definition(steps.value(holder, 0), [property], 0)};`);
  const statements = [...steps.preamble, ...early, ...steps.statements(stepsBeforeAdditions, order.steps.length)];
  const root = steps.value(graph.root, 0);
  const closing = [...plan.stampingClasses].flatMap((node) =>
    node.extras?.lock ? `Object.${node.extras.lock}(${steps.value(node, 0)});` : [],
  );
  for (const { node, action } of order.steps) {
    if (action === "fill" || node.shape.kind !== "buffer" || !node.shape.isDetached) continue;
    closing.push(`structuredClone(0, { transfer: [${steps.value(node, 0)}] });`);
  }
  const exported =
    format === "esm" && exportName === "default" && closing.length === 0
      ? undefined
      : namer.claim(`${toWord(exportName)}$`);
  statements.push(exported ? `const ${exported} = ${root};` : `export default ${root};`, ...closing);
  if (exported) statements.push(exportStatement(format, exportName, exported));

  const printer = new FactoryPrinter(plan, rewrites, slices);
  const textOf = (script: Script): string => printer.root(factories.roots.get(script)!);
  const sloppy = scripts.filter((script) => origins.sloppy.has(script));
  const evaluated = format === "esm" ? sloppy : scripts.filter(rewrites.mustLeaveWrapper);
  const inSloppyCode = (script: Script): string =>
    sloppy.includes(script) ? textOf(script) : `(() => { "use strict"; return ${textOf(script)}; })()`;
  const code = scripts
    .filter((script) => !evaluated.includes(script))
    .map(
      (script) =>
        `const ${rootNames.get(script)} = ${format === "cjs" && sloppy.length > 0 ? inSloppyCode(script) : textOf(script)};`,
    );
  if (evaluated.length > 0) {
    const list = block("[", evaluated.map(inSloppyCode), "]", 0);
    code.push(
      `const [${evaluated.map((script) => rootNames.get(script)).join(", ")}] = (0, eval)(${quoteCode(mapper ? mapper.evaluated(list, slices) : list)});`,
    );
  }

  const directive = format === "cjs" && sloppy.length === 0 ? ['"use strict";'] : [];
  const sections = [directive, imports.statements, helpers.declarations, ...code.map((each) => [each]), statements];
  const text = sections.flatMap((section) => (section.length > 0 ? [...section, ""] : [])).join("\n");
  return mapper ? mapper.module(text, slices) : { text };
}

function exportStatement(format: "esm" | "cjs", name: string, local: string): string {
  if (format === "esm") return `export { ${local} as ${propertyName(name).replace(/^\[(.*)\]$/, "$1")} };`;
  return name === "__proto__"
    ? `Object.defineProperty(exports, ${quote(name)}, { value: ${local}, enumerable: true });`
    : `exports${access(name)} = ${local};`;
}
