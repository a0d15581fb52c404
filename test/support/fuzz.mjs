// Checks generated cases in batches, since a process for each would be slow. Only a failure is run alone, to shrink it.
import fc from "fast-check";
import { faultIn, roundTrip } from "./batch.mjs";
import { scratch } from "./round-trip.mjs";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const SHRINKING_TIME = 45_000;
/** A refusal by name keeps the promise, as long as it is rare. */
const REFUSED = null;
const MOST_REFUSED = 0.05;

/** `cases` are `{ extension, source }`. Gives each one's fault, if it has one. */
async function faultsIn(t, cases) {
  const names = cases.map(({ extension }, index) => `case-${index}.${extension}`);
  const files = Object.fromEntries(cases.map(({ source }, index) => [`source/${names[index]}`, source]));
  const reports = await roundTrip(scratch(t, { ...files, "target/package.json": "{}" }), names);
  return names.map((name) =>
    reports[name].formats?.esm.refusal?.code === "unsupported" ? REFUSED : faultIn(reports[name]),
  );
}

/** Runs one batch. With FUZZ_SECONDS, goes on to further seeds for that long. */
export async function fuzz(t, arbitrary, numRuns) {
  const deadline = Date.now() + SECONDS * 1000;
  t.timeout(SECONDS * 1000 + 180_000);
  const property = fc.asyncProperty(arbitrary, async (one) => !(await faultsIn(t, [one]))[0]);
  let [seed, refused] = [FIRST_SEED, 0];
  do {
    // Unlike `fc.sample`, this lists the cases that a seed and a path lead back to.
    const cases = [];
    await fc.assert(
      fc.asyncProperty(arbitrary, async (one) => void cases.push(one)),
      { seed, numRuns },
    );
    const faults = await faultsIn(t, cases);
    const failed = [...faults.keys()].filter((index) => faults[index]);
    if (failed.length > 0) {
      const [shortest] = failed.toSorted((a, b) => cases[a].source.length - cases[b].source.length);
      const { counterexample } = await fc.check(property, {
        seed,
        path: String(shortest),
        interruptAfterTimeLimit: SHRINKING_TIME,
      });
      const smallest = counterexample?.[0] ?? cases[shortest];
      const fault = (await faultsIn(t, [smallest]))[0] ?? faults[shortest];
      t.fail(
        `${failed.length} of ${numRuns} fail with FUZZ_SEED=${seed}. As .${smallest.extension}:\n${smallest.source}\n${fault}`,
      );
    }
    refused += faults.filter((fault) => fault === REFUSED).length;
    seed++;
  } while (Date.now() < deadline);
  const total = (seed - FIRST_SEED) * numRuns;
  if (SECONDS) t.log(`${total} cases in both formats, ${refused} of them refused`);
  t.true(refused <= total * MOST_REFUSED, `${refused} of ${total} were refused`);
}
