const [first, second] = [await import("./modules/tally.mjs?1"), await import("./modules/tally.mjs?2")];
export const value = () => [first.add(), first.total, second.total];

export const observe = (step) => step();
