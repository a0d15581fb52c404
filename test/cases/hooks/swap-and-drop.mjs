const config = { stage: "dev", logger: process.stdout, retries: 3 };
export const value = function handler() { return config; };
export const options = { replace: (held, path, { drop }) => (path === "handler > config.stage" ? "prod" : held === process.stdout ? drop() : held) };

export const observe = (handler) => handler();
export const expected = { stage: "prod", logger: undefined, retries: 3 };
