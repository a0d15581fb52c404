export const value = { small: "a", large: { text: "x".repeat(5000) } };
export const options = { maxOutputSize: 1000 };

export const refusal = { code: "limit" };
