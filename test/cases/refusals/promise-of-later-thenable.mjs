const result = {};
export const value = { promise: Promise.resolve(result) };
Object.defineProperty(result, "then", { value: (resolve) => resolve("unwrapped") });

export const refusal = { code: "unserializable", path: ["value", ".promise"] };
