function* count(...{ length }) { yield length; }
export const value = { counter: count(1, 2, 3) };

export const refusal = { code: "suspended-generator", path: ["value", ".counter"] };
