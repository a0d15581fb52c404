let defaults = 0;
function* pick(a = void defaults++) { yield a; }
export const value = pick();

export const refusal = { code: "suspended-generator" };
