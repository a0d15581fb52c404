// Whether a function's text is written once, or once for each closure of it.
import { chosen, medians, prepare, trialsOf } from "../measure.mjs";
import { atMost, cells, size, table, times } from "../report.mjs";
import { closures } from "../workloads/core.mjs";
import { RIVALS } from "./side-by-side.mjs";

const PADDING = `if (input < 0) throw new RangeError("${"too small ".repeat(100)}"); `;
const variant = (padding) => ({ source: (seed) => closures(seed, 500, padding) });

export const SIZE = {
  text: {
    title: "500 closures from two factories, then with 1 kB more in each factory",
    short: variant(""),
    long: variant(PADDING),
  },
};

export function outputSize(settings, workloads) {
  for (const [name, workload] of chosen(settings, workloads)) {
    const [short, long] = ["short", "long"].map((length) => {
      const prepared = prepare(settings, `${name}-${length}`, workload[length], { passes: ["cold"] });
      return medians({ ...settings, runs: 1 }, trialsOf(settings, prepared, RIVALS));
    });
    const addedSource = workload.long.source(1).length - workload.short.source(1).length;
    const rows = short.map((before, row) => {
      const show = ({ outputBytes, isOurs }) => {
        const ratio = (outputBytes - before.outputBytes) / addedSource;
        return [size(before.outputBytes), size(outputBytes), isOurs ? atMost(1.5, ratio) : times(ratio)];
      };
      return [before.label, ...cells(before.failure ? before : long[row], show)];
    });
    table(
      `Output size: ${workload.title}`,
      ["serializer", "before", "after", "growth over the added text ≤ 1.5x"],
      rows,
    );
  }
}
