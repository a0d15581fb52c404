// What is measured at one size and at ten times that size.
import { CORE } from "./core.mjs";
import { MIX, repeat } from "./text.mjs";

/** A module as a bundler wraps it: about 450 bytes, with its variables in the bundle's one scope. */
const bundled = (i) => `var table${i} = { name: "module-${i}", weights: [${i % 13}, ${i % 7}, ${i % 5}] };
var Codec${i} = class {
  constructor(shift) { this.shift = shift; }
  encode(value) { return (value + this.shift) * table${i}.weights[value % 3]; }
};
var codec${i};
function init${i}() { return codec${i} ??= new Codec${i}(${i}); }
function run${i}(input) {
  if (typeof input !== "number") throw new TypeError(table${i}.name + " takes a number");
  return init${i}().encode(input);
}`;

export const SCALING = {
  ...CORE,

  bundle: {
    title: "a tenth of a 0.5 MB bundle, then of a 5 MB one",
    source: (seed, scale) => `${MIX}
${repeat(1120 * scale, bundled)}
var used = [${repeat(112 * scale, (i) => `run${i * 10}`, ", ")}];
exports.handler = (input) => used.reduce((sum, run) => mix(sum, run(input + ${seed})), 0);`,
  },

  heap: {
    title: "100 MB of unrelated objects, then 1 GB",
    // The handler has what source text alone cannot settle: a shared variable, an arrow's `this`, and `super`.
    source: (seed, scale) => `
module.unrelated = Array.from({ length: ${100 * scale} }, () =>
  Array.from({ length: 9700 }, (_, i) => ({ id: i, next: null, pair: [i, i] })));
function counter() { let count = 0; return { add: (amount) => (count += amount), read: () => count }; }
class Meter { scale(input) { return input * ${seed + 1}; } }
class Gauge extends Meter {
  #counters = [counter(), counter()];
  scale(input) { return super.scale(input) + 1; }
  record = (input) => [this.#counters[input % 2].add(this.scale(input)), this.#counters[0].read()];
}
exports.handler = new Gauge().record;`,
  },
};
