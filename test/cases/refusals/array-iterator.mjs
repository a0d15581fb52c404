export const value = { cursor: [1, 2].values() };

export const refusal = { code: "unserializable", path: ["value", ".cursor"] };
