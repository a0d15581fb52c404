function make() { let n = 0; return [(function* () { yield ++n; })(), () => n]; }
export const value = [make(), make()];

export const observe = ([[run, read], [, other]]) => [run.next(), read(), other()];
