import type { Settings } from "../options.ts";
import type { Mapper } from "./print-module.ts";

export function createMapper(_settings: Settings): Mapper {
  throw new Error("not yet");
}
