// The seven workloads that the speed goals are set on. `source` gives a CommonJS program. `seed` changes its names and
// numbers, so that no cache of one variant's text serves the other, and `scale` multiplies its size.
import { MIX, repeat } from "./text.mjs";

const pricing = (id, seed) => `
const config${id} = { currency: "EUR", tax: 0.${seed}1, discounts: { gold: 0.1, silver: 0.0${seed} }, freeFrom: ${seed}00 };
const round${id} = (amount) => Math.round(amount * 100) / 100;
const clamp${id} = (value, low, high) => Math.min(high, Math.max(low, value));
function tier${id}(input) { return input % 2 ? "gold" : "silver"; }
function item${id}(index) { return { sku: "sku-" + index, price: index * ${seed}.5, count: clamp${id}(index, 1, 4) }; }
function order${id}(input) { return { tier: tier${id}(input), items: [item${id}(input), item${id}(input + 1)] }; }
function validate${id}(order) { if (!order.items.length) throw new Error("empty order"); return order; }
function cost${id}(item) { return item.price * item.count; }
function subtotal${id}(order) { return cost${id}(order.items[0]) + cost${id}(order.items[1]); }
function discount${id}(order) { return subtotal${id}(order) * config${id}.discounts[order.tier]; }
function shipping${id}(amount) { return amount >= config${id}.freeFrom ? 0 : 4.9; }
function tax${id}(amount) { return amount * config${id}.tax; }
function total${id}(order) {
  const net = subtotal${id}(order) - discount${id}(order);
  return round${id}(net + tax${id}(net) + shipping${id}(net));
}
function format${id}(amount) { return amount.toFixed(2) + " " + config${id}.currency; }
function respond${id}(input) { return { status: 200, body: format${id}(total${id}(validate${id}(order${id}(input)))) }; }`;

const releases = (id, seed) => `
const versions${id} = ["1.${seed}.0", "2.0.${seed}", "1.10.3", "3.${seed}.1"];
function releases${id}(input) {
  const matching = versions${id}.filter((version) => semver.satisfies(version, ">=" + (input % 3) + ".2.0"));
  return _.mapValues(_.groupBy(matching, (version) => semver.major(version)), (group) => group.length);
}`;

/** Two factories and their closures. `padding` is a statement that makes each closure's text longer. */
export const closures = (seed, count, padding = "") => `${MIX}
function adder${seed}(amount) { return (input) => { ${padding}return input + amount + ${seed}; }; }
function scaler${seed}(factor, offset) { return function (input) { ${padding}return input * factor - offset; }; }
const closures = [];
for (let i = 0; i < ${count}; i++) closures.push(i % 2 ? adder${seed}(i) : scaler${seed}(i, i % ${seed + 6}));
exports.handler = (input) => closures.reduce((sum, closure) => mix(sum, closure(input)), 0);`;

/** Source of `records`, an array of plain data. */
export const records = (seed, count) => `
const records = Array.from({ length: ${count} }, (_, i) => ({
  id: i,
  name: "user-${seed}-" + i,
  active: i % 3 === 0,
  score: ((i * ${seed}7) % 1000) / 8,
  tags: ["t" + (i % 7), "g" + (i % 11)],
}));`;

export const CORE = {
  small: {
    title: "a small handler, 15 functions",
    source: (seed, scale) => `${repeat(scale, (i) => pricing(`${seed}_${i}`, seed))}
exports.handler = (input) => [${repeat(scale, (i) => `respond${seed}_${i}(input)`, ", ")}];`,
  },

  packages: {
    title: "a handler that calls lodash and semver",
    usesPackages: true,
    source: (seed, scale) => `const _ = require("lodash");
const semver = require("semver");
${repeat(scale, (i) => releases(`${seed}_${i}`, seed))}
exports.handler = (input) => [${repeat(scale, (i) => `releases${seed}_${i}(input)`, ", ")}];`,
  },

  functions: {
    title: "2,000 functions in one module",
    isLarge: true,
    source: (seed, scale) => `${MIX}
const limits = { modulus: ${seed}009 };
${repeat(2000 * scale, (i) => `function step${seed}_${i}(input) { return (input * ${i + seed} + ${i % 97}) % limits.modulus; }`)}
const steps = [${repeat(2000 * scale, (i) => `step${seed}_${i}`, ", ")}];
exports.handler = (input) => steps.reduce((sum, step) => mix(sum, step(input)), 0);`,
  },

  closures: {
    title: "5,000 closures from two factories",
    isLarge: true,
    source: (seed, scale) => closures(seed, 5000 * scale),
  },

  counters: {
    title: "1,000 pairs of closures that share a counter",
    isLarge: true,
    // Most counters hold the same number as others, so their values cannot tell which closures share one.
    source: (seed, scale) => `${MIX}
function counter${seed}(start) {
  let count = start;
  return { add: (amount) => (count += amount + ${seed}), read: () => count };
}
const counters = Array.from({ length: ${1000 * scale} }, (_, i) => counter${seed}(i % 10));
exports.handler = (input) => {
  counters.forEach((counter, i) => counter.add(input + i));
  return counters.reduce((sum, counter) => mix(sum, counter.read()), 0);
};`,
  },

  classes: {
    title: "200 subclasses with instances",
    isLarge: true,
    source: (seed, scale) => `${MIX}
class Shape${seed} {
  constructor(size) { this.size = size; }
  area(input) { return this.size * input; }
}
${repeat(
  200 * scale,
  (i) => `class Shape${seed}_${i} extends Shape${seed} {
  constructor(size) { super(size); this.sides = ${i + seed}; }
  area(input) { return super.area(input) + this.sides * ${i}; }
  get label() { return "shape ${i} of " + this.size; }
}`,
)}
const shapes = [${repeat(200 * scale, (i) => `new Shape${seed}_${i}(${i % 17})`, ", ")}];
exports.handler = (input) =>
  shapes.reduce((sum, shape) => mix(sum, shape.area(input) + shape.label.length + (shape instanceof Shape${seed})), 0);`,
  },

  records: {
    title: "20,000 records of plain data",
    isLarge: true,
    source: (seed, scale) => `${records(seed, 20_000 * scale)}
exports.handler = (input) => records.filter((record) => record.id % 7 === input - 1);`,
  },
};
