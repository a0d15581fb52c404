const step = 2;
export const value = { async add(a) { return (await a) + step; }, *count() { yield step; yield* [3]; }, async *flow() { yield step; } };

export const observe = async ({ add, count, flow }) => [await add(1), [...count()], await flow().next()];
