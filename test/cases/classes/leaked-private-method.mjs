class A { #n = 1; #bump() { return ++this.#n; } leak() { return this.#bump; } }
const a = new A();
export const value = [a, a.leak()];

export const observe = ([a, bump]) => [bump.call(a), bump === a.leak(), bump.name];
