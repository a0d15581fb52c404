// How fast restored code runs, against the program that it came from.
import { check, chosen, medians, prepare, trialsOf } from "../measure.mjs";
import { atMost, cells, ms, table, times } from "../report.mjs";
import { RIVALS } from "./side-by-side.mjs";

export function loops(settings, workloads) {
  const rows = [];
  for (const [name, workload] of chosen(settings, workloads)) {
    const prepared = prepare(settings, name, workload, { passes: ["cold"] });
    const [program] = prepared.programs;
    const untouched = { label: "original", run: () => ({ callMs: check([program.file], program).callMs }) };
    const [original, ...restored] = medians(settings, [untouched, ...trialsOf(settings, prepared, RIVALS)]);
    const show = ({ callMs, isOurs }) => {
      const ratio = callMs / original.callMs;
      return [ms(callMs), isOurs ? atMost(1.05, ratio) : times(ratio)];
    };
    rows.push([workload.title, original.label, ms(original.callMs)]);
    rows.push(...restored.map((result) => ["", result.label, ...cells(result, show)]));
  }
  table("Run time of restored code", ["workload", "code", "ms a call", "of the original ≤ 1.05x"], rows);
}
