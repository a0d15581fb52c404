let resolve;
new Promise((settle) => (resolve = settle));
export const value = () => resolve();

export const refusal = { code: "unserializable", path: ["value", "resolve"] };
