export const value = { registry: new FinalizationRegistry(() => {}) };

export const refusal = { code: "unserializable", path: ["value", ".registry"] };
