const make = (n) => { function inner() { return [n, inner]; } return inner; };
const pure = (n) => () => n;
export const value = [make(1), make(1), pure(1), pure(1), pure(0), pure(-0)];

export const observe = ([a, b, c, d, e, f]) => [a === b, a()[1] === a, b()[1] === b, c === d, e(), f()];
