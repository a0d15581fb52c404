import { CORE } from "../workloads/core.mjs";
import { EXTRA } from "../workloads/extra.mjs";
import { LOOPS } from "../workloads/loops.mjs";
import { SCALING } from "../workloads/scaling.mjs";
import { DATA, data } from "./data.mjs";
import { FEATURE_WORKLOADS, features } from "./features.mjs";
import { loops } from "./loops.mjs";
import { scaling } from "./scaling.mjs";
import { sideBySide } from "./side-by-side.mjs";
import { outputSize, SIZE } from "./size.mjs";

/** Each section's `run` measures its `workloads` and prints its tables. */
export const SECTIONS = {
  speed: { workloads: CORE, run: (settings, workloads) => sideBySide(settings, "Speed", workloads) },
  data: { workloads: DATA, run: data },
  loops: { workloads: LOOPS, run: loops },
  size: { workloads: SIZE, run: outputSize },
  scaling: { workloads: SCALING, run: scaling },
  extra: { workloads: EXTRA, run: (settings, workloads) => sideBySide(settings, "Other workloads", workloads) },
  features: { workloads: FEATURE_WORKLOADS, run: features },
};
