// Handlers that spend their time in one loop.
export const LOOPS = {
  "loop-captures": {
    title: "a loop over captured constants and functions",
    source: () => `const settings = { rounds: 3e6, factor: 31 };
const weights = [3, 5, 7, 11];
const weigh = (index) => weights[index & 3];
exports.handler = (input) => {
  let sum = input;
  for (let i = 0; i < settings.rounds; i++) sum = (sum * settings.factor + weigh(i)) & 0xffffff;
  return sum;
};`,
  },

  "loop-shared": {
    title: "a loop that writes a shared variable",
    source: () => `function counter() {
  let count = 0;
  return { add: (amount) => { count = (count * 3 + amount) & 0xffffff; }, read: () => count };
}
const { add, read } = counter();
exports.handler = (input) => {
  for (let i = 0; i < 3e6; i++) add(i + input);
  return read();
};`,
  },

  "loop-objects": {
    title: "a loop over instances, with super calls",
    source: () => `class Body {
  constructor(mass) { this.mass = mass; }
  weight(gravity) { return this.mass * gravity; }
}
class Crate extends Body {
  constructor(mass) { super(mass); this.load = { mass: mass % 5 }; }
  weight(gravity) { return super.weight(gravity) + this.load.mass; }
}
const crates = Array.from({ length: 256 }, (_, i) => new Crate(i));
exports.handler = (input) => {
  let sum = 0;
  for (let i = 0; i < 3e6; i++) sum = (sum + crates[i & 255].weight(input)) & 0xffffff;
  return sum;
};`,
  },

  "loop-private": {
    title: "a loop over private fields",
    source: () => `class Cell {
  #value;
  constructor(value) { this.#value = value; }
  #next(amount) { return (this.#value * 3 + amount) & 0xffff; }
  step(amount) { return (this.#value = this.#next(amount)); }
}
const cells = Array.from({ length: 256 }, (_, i) => new Cell(i));
exports.handler = (input) => {
  let sum = 0;
  for (let i = 0; i < 3e6; i++) sum = (sum + cells[i & 255].step(input)) & 0xffffff;
  return sum;
};`,
  },
};
