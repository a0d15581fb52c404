const define = () => class { #x = 1; static has(object) { return #x in object; } read() { return this.#x++; } };
const [A, B] = [define(), define()];
export const value = [A, B, new A(), new B()];

export const observe = ([A, B, a, b], attempt) => [A.has(a), A.has(b), B.has(b), a.read(), a.read(), b.read(), attempt(() => a.read.call(b))];
