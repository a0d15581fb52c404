const buffer = new ArrayBuffer(1);
structuredClone(buffer, { transfer: [buffer] });
export const value = { buffer };

export const refusal = { code: "unserializable", path: ["value", ".buffer"] };
