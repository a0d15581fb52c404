export const value = { memory: new WebAssembly.Memory({ initial: 1 }) };

export const refusal = { code: "unserializable", path: ["value", ".memory"] };
