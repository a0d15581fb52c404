// closurepack against Pulumi and Livepack: the figures, then the goals as ratios.
import { chosen, medians, prepare, trialsOf } from "../measure.mjs";
import { atLeast, atMost, bestPeer, cells, ms, size, table } from "../report.mjs";

export const RIVALS = ["closurepack", "pulumi", "livepack"];

const figures = (result) => [
  ms(result.coldMs),
  [result.importMs, result.programMs, result.serializeMs].map(ms).join(" + "),
  ms(result.warmMs),
  ms(result.warmSerializeMs),
  size(result.peakBytes),
  size(result.outputBytes),
  ms(result.loadMs),
  result.runs,
];

function goals(ours, results, { isLarge }) {
  const pulumi = results.filter(({ label }) => label === "pulumi" && isLarge);
  return [
    atLeast(2, bestPeer(results, "coldMs") / ours.coldMs),
    atLeast(2, bestPeer(results, "warmMs") / ours.warmMs),
    atLeast(10, bestPeer(pulumi, "coldMs") / ours.coldMs),
    atLeast(10, bestPeer(pulumi, "warmMs") / ours.warmMs),
    isLarge ? atMost(0.5, ours.peakBytes / bestPeer(results, "peakBytes")) : "-",
    atMost(1, ours.loadMs / bestPeer(results, "loadMs")),
  ];
}

export function sideBySide(settings, title, workloads) {
  const figureRows = [];
  const goalRows = [];
  for (const [name, workload] of chosen(settings, workloads)) {
    const results = medians(settings, trialsOf(settings, prepare(settings, name, workload), RIVALS));
    figureRows.push(
      ...results.map((result, row) => [row ? "" : workload.title, result.label, ...cells(result, figures)]),
    );
    if (Number.isNaN(bestPeer(results, "coldMs"))) continue;
    for (const ours of results.filter(({ isOurs }) => isOurs)) {
      const label = ours.label.replace("closurepack", workload.title);
      goalRows.push([label, ...(ours.failure ? ["**failed**"] : goals(ours, results, workload))]);
    }
  }
  table(
    title,
    [
      "workload",
      "serializer",
      "cold ms",
      "import + program + serialize",
      "warm ms",
      "of it serialize",
      "peak memory",
      "output",
      "load ms",
      "runs",
    ],
    figureRows,
  );
  table(
    `${title}: against the best peer that gave the right answer`,
    [
      "workload",
      "cold speed ≥ 2x",
      "warm speed ≥ 2x",
      "cold ≥ 10x Pulumi",
      "warm ≥ 10x Pulumi",
      "memory ≤ 0.5x",
      "load time ≤ 1x",
    ],
    goalRows,
  );
}
