// Seeded and quick. FUZZ_SECONDS=300 runs each for that long, and FUZZ_SEED picks the first seed.
import test from "ava";
import { fuzz } from "./support/fuzz.mjs";
import { graphs } from "./support/generators/graphs.mjs";
import { programs } from "./support/generators/programs.mjs";
import { texts } from "./support/generators/texts.mjs";

test.serial("graphs of every kind of value come back the same", (t) => fuzz(t, graphs, 150));
test.serial("programs go on as the original does", (t) => fuzz(t, programs, 100));
test.serial("data stays data", (t) => fuzz(t, texts, 40));
