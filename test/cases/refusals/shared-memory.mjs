export const value = { counter: new Int32Array(new SharedArrayBuffer(4)) };

export const refusal = { code: "unserializable" };
