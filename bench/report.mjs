// Prints Markdown, and counts the goals and failures that it has shown.
import { BENCH } from "./processes.mjs";

export const tally = { met: 0, missed: 0, failures: 0 };

const digits = (number) =>
  number.toLocaleString("en-US", { maximumFractionDigits: number < 10 ? 2 : number < 100 ? 1 : 0 });
export const ms = digits;
export const times = (ratio) => `${digits(ratio)}x`;
export const size = (bytes) => (bytes < 1e6 ? `${digits(bytes / 1e3)} kB` : `${digits(bytes / 1e6)} MB`);

function goal(ratio, isMet) {
  if (!Number.isFinite(ratio)) return "-";
  tally[isMet ? "met" : "missed"]++;
  return `${times(ratio)} ${isMet ? "met" : "**missed**"}`;
}

/** A ratio, marked met or missed. It is a dash when there was nothing to compare with. */
export const atLeast = (least, ratio) => goal(ratio, ratio >= least);
export const atMost = (most, ratio) => goal(ratio, ratio <= most);

/** The start of a message, with nothing in it that Markdown would read, and no path of this machine. */
function brief(message) {
  const line = message
    .split("\n")[0]
    .replaceAll(BENCH, "bench")
    .replace(/[|*`<>]/g, "");
  return line.length > 50 ? `${line.slice(0, 49).trimEnd()}…` : line;
}

/** The cells that `show` gives for a result, or what went wrong. */
export function cells(result, show) {
  if (!result.failure) return show(result);
  if (result.isOurs) {
    tally.failures++;
    console.error(`${result.label}: ${result.failure}`);
  }
  return [`**${brief(result.failure)}**`];
}

/** The least `key` among the peers that gave the right answer, or NaN without one. */
export function bestPeer(results, key) {
  const values = results.filter(({ isOurs, failure }) => !isOurs && !failure).map((result) => result[key]);
  return values.length > 0 ? Math.min(...values) : NaN;
}

export function table(title, header, rows) {
  if (rows.length === 0) return;
  const widths = header.map((name, column) =>
    Math.max(3, name.length, ...rows.map((row) => `${row[column] ?? ""}`.length)),
  );
  const line = (row) => `| ${widths.map((width, column) => `${row[column] ?? ""}`.padEnd(width)).join(" | ")} |`;
  console.log(
    [`### ${title}`, "", ...[header, widths.map((width) => "-".repeat(width)), ...rows].map(line), ""].join("\n"),
  );
}
