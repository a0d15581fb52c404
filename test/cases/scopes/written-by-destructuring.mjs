function make() { let a = 0, b = 0, c = 0, d = 0; return [() => { [a, ...[b]] = [1, 2]; ({ c = 3 } = {}); for (d in { 4: 0 }); }, () => [a, b, c, d]]; }
const [x, y] = [make(), make()];
export const value = [x[0], y[1], x[1]];

export const observe = ([write, other, own]) => [write(), other(), own()];
