import { capture } from "../closure/capture.ts";
import { heaviestPath } from "../closure/paths.ts";
import { outputTooLarge } from "../errors.ts";
import { type SerializeOptions, settle } from "../options.ts";
import type { Capture, SerializeResult } from "../result.ts";
import { listCaptures, weigher } from "./captures.ts";
import { plan } from "./plan.ts";
import { printModule } from "./print-module.ts";

/**
 * Writes a value, with all that it captures, as a module that behaves the same in a fresh process.
 * It runs none of the value's code and leaves it as it was.
 *
 * @throws {SerializeError} naming the variable, where a value cannot be restored.
 */
export async function serialize(value: unknown, options: SerializeOptions = {}): Promise<SerializeResult> {
  const settings = settle(options);
  const graph = await capture(value, settings);
  const mapper = settings.sourceMap ? (await import("./source-map.ts")).createMapper(settings) : undefined;
  const printed = printModule(plan(graph, settings.format), settings.exportName, mapper);
  if (printed.text.length > settings.maxOutputSize)
    throw outputTooLarge(settings.maxOutputSize).at(heaviestPath(graph.nodes, weigher()));
  let captures: Capture[] | undefined;
  return {
    ...printed,
    imports: graph.imports,
    located: graph.located,
    get captures() {
      return (captures ??= listCaptures(graph));
    },
  };
}
