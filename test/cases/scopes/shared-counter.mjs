function counter() { let count = 0; return { up: () => ++count, read: () => count }; }
export const value = [counter(), counter()];

export const observe = ([a, b]) => [a.up(), a.up(), a.read(), b.read(), b.up()];
