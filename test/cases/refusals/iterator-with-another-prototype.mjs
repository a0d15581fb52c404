const cursor = Object.setPrototypeOf([1, 2].values(), { next: [].values().next });
cursor.note = {};
export const value = { cursor };

export const refusal = { code: "unserializable", path: ["value", ".cursor"] };
