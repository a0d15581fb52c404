const result = {};
export const value = { promise: Promise.resolve(result) };
result.then = (resolve) => resolve("unwrapped");

export const refusal = { code: "unserializable", path: ["value", ".promise"] };
