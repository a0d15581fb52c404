const money = { cents: 5, valueOf() { return this.cents; } };
const label = { text: "a", toString() { return this.text; } };
const kind = { [Symbol.hasInstance]: () => true };
const range = { *[Symbol.iterator]() { yield 1; } };
export const value = () => { const [first] = range; return [money == 5, -money, `${label}`, { a: 1 }[label], 1 instanceof kind, first]; };

export const observe = (read) => read();
