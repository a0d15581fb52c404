export const value = ((generator) => (generator.next(), generator))((function*(){yield})());

export const refusal = { code: "suspended-generator" };
