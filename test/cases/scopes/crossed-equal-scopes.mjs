function counter() { let count = 0; return [() => ++count, () => count]; }
const [a, b, c] = [counter(), counter(), counter()];
export const value = [a[0], b[1], c[1], b[0], a[1]];

export const observe = (all) => [0, 0, 3, 1, 2, 4].map((index) => all[index]());
