// What ten times the input costs closurepack.
import { chosen, medians, prepare, trialsOf } from "../measure.mjs";
import { atMost, cells, ms, size, table } from "../report.mjs";

export function scaling(settings, workloads) {
  const rows = [];
  for (const [name, workload] of chosen(settings, workloads)) {
    const [once, tenfold] = [1, 10].map((scale) =>
      trialsOf(settings, prepare(settings, name, workload, { scale, passes: ["cold"] }), ["closurepack"]),
    );
    const results = medians(settings, [...once, ...tenfold]);
    for (const [row, small] of results.slice(0, once.length).entries()) {
      const show = (large) => [
        `${ms(small.serializeMs)} → ${ms(large.serializeMs)}`,
        atMost(13, large.serializeMs / small.serializeMs),
        `${size(small.addedBytes)} → ${size(large.addedBytes)}`,
        atMost(13, large.addedBytes / small.addedBytes),
      ];
      const label = small.label.replace("closurepack", workload.title);
      rows.push([label, ...cells(small.failure ? small : results[once.length + row], show)]);
    }
  }
  table(
    "Ten times the input",
    ["workload", "serialize ms", "time ≤ 13x", "memory over an empty process", "memory ≤ 13x"],
    rows,
  );
}
