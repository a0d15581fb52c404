const ready = new Promise(() => {});
export const value = () => ready;

export const refusal = { code: "pending-promise", path: ["value", "ready"] };
