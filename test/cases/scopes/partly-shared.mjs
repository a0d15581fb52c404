function outer() { let total = 0; return () => { let own = 0; return () => [++total, ++own]; }; }
const [left, right] = [outer(), outer()];
export const value = [left(), left(), right(), left];

export const observe = ([a, b, c, left]) => [a(), a(), b(), c(), left()()];
