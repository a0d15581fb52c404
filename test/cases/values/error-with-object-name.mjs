let conversions = 0;
export const value = [Object.assign(new TypeError("m"), { name: { toString: () => `${++conversions}` } }), () => conversions];

export const observe = ([error, conversions]) => [conversions(), error.message];
export const expected = [0, "m"];
