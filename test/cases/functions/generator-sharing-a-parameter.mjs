function* tally(total, add = () => ++total) { add(); yield total; }
export const value = tally(1);

export const refusal = { code: "suspended-generator" };
