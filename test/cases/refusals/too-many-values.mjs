export const value = { small: [1], large: { rows: Array.from({ length: 500 }, () => ({})) } };
export const options = { maxValues: 100 };

export const refusal = { code: "limit", path: ["value", ".large", ".rows"] };
