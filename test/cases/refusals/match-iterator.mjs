export const value = { cursor: "aa".matchAll(/a/g) };

export const refusal = { code: "unserializable", path: ["value", ".cursor"] };
