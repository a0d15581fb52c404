export const value = { slow: new Promise((resolve) => setTimeout(resolve, 60_000)) };
export const options = { promiseTimeout: 0 };

export const refusal = { code: "pending-promise", path: ["value", ".slow"] };
