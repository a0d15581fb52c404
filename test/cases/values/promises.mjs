const rejected = Promise.reject(new RangeError("no"));
rejected.catch(() => {});
const holder = {};
holder.promise = Promise.resolve(holder);
export const value = { holder, rejected, late: new Promise((resolve) => setTimeout(resolve, 5, [Promise.resolve("nested")])) };

export const observe = async ({ holder, rejected, late }) => [late, (await holder.promise) === holder, await rejected.catch((error) => error), await (await late)[0]];
