class Range { #to = 2; *[Symbol.iterator](...rest) { yield this.#to; yield rest; } }
export const value = new Range()[Symbol.iterator](1, 2);

export const observe = (generator) => [...generator];
