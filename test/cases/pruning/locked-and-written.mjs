const frozen = Object.freeze({ a: 1, b: 2 });
const sealed = Object.seal({ a: 1, b: 2 });
const partly = Object.preventExtensions(Object.defineProperty({ b: 2 }, "a", { value: 1 }));
export const value = [() => (frozen.a = 2), () => (sealed.a = 2), () => delete sealed.a, () => (sealed.c = 1), () => (partly.a = 5)];

export const observe = (all, attempt) => all.map(attempt);
