let start = 1;
const define = () => class { static shared = 1; #own = start++; static read(object) { return object.#own; } };
export const value = [define(), define()];

export const observe = ([A, B], attempt) => [A.read(new A()), B.read(new B()), attempt(() => A.read(new B()))];
