export const value = { a: { b: 1 } };
export const options = { replace(held) { if (held === 1) throw new Error("no ones"); } };

export const refusal = { code: "hook", path: ["value", ".a", ".b"] };
