export const value = { cursor: Object.setPrototypeOf([1].values(), { next: [].values().next }) };

export const refusal = { code: "unserializable", path: ["value", ".cursor"] };
