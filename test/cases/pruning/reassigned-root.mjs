let current = { a: 1, b: 2 };
const spare = { next: { a: 3, b: 4 } };
export const value = [() => current.a, () => { ({ next: current } = spare); }, () => { const { next } = spare; return next; }];

export const observe = ([read, advance, whole]) => [read(), advance(), read(), whole()];
