const ready = Promise.resolve(new Proxy({}, Object.freeze({ get: (target, key) => target[key] })));
export const value = { ready };

export const refusal = { code: "unserializable", path: ["value", ".ready"] };
