import { CORE } from "../workloads/core.mjs";
import { sideBySide } from "./side-by-side.mjs";

/** Each section's `run` measures its `workloads` and prints its tables. */
export const SECTIONS = {
  speed: { workloads: CORE, run: (settings, workloads) => sideBySide(settings, "Speed", workloads) },
};
