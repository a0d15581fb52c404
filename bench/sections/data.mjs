// Plain data with no function around it, against a serializer that handles nothing else, and against JSON.
import { chosen, medians, prepare, trialsOf } from "../measure.mjs";
import { atMost, cells, ms, size, table } from "../report.mjs";
import { records } from "../workloads/core.mjs";

export const DATA = {
  data: { title: "20,000 records", source: (seed) => `${records(seed, 20_000)}\nexports.handler = records;` },
};

export function data(settings, workloads) {
  for (const [name, workload] of chosen(settings, workloads)) {
    const trials = trialsOf(settings, prepare(settings, name, workload), ["closurepack", "devalue", "json"]);
    const results = medians(settings, trials);
    const byLabel = Object.fromEntries(results.map((result) => [result.label, result]));
    const goals = (ours) => [
      atMost(2, ours.serializeMs / byLabel.devalue?.serializeMs),
      atMost(2, ours.warmSerializeMs / byLabel.devalue?.warmSerializeMs),
      atMost(1.5, ours.loadMs / byLabel.json?.loadMs),
    ];
    const show = (result) => [
      ms(result.serializeMs),
      ms(result.warmSerializeMs),
      size(result.outputBytes),
      ms(result.loadMs),
      ...(result.isOurs ? goals(result) : []),
    ];
    table(
      `Plain data: ${workload.title}`,
      [
        "serializer",
        "first call ms",
        "second call ms",
        "output",
        "load ms",
        "first ≤ 2x devalue",
        "second ≤ 2x devalue",
        "load ≤ 1.5x JSON",
      ],
      results.map((result) => [result.label, ...cells(result, show)]),
    );
  }
}
