export const value = { a: "null", b: "zero", c: "undefined", d: "promise" };
export const options = { replace: (held, _, { swap }) => ({ null: null, zero: 0, undefined: swap(undefined), promise: swap(Promise.resolve(1)) })[held] };

export const observe = async ({ d, ...rest }) => [rest, d instanceof Promise, await d];
export const expected = [{ a: null, b: 0, c: undefined }, true, 1];
