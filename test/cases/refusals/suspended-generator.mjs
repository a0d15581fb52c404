const ids = (function* () { yield 1; yield 2; })();
ids.next();
export const value = () => ids.next();

export const refusal = { code: "suspended-generator", path: ["value", "ids"] };
