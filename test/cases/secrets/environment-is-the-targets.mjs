process.env.CASE_ONLY_HERE = "here";
const { env } = process;
const holder = { env };
export const value = () => [process.env.CASE_ONLY_HERE, env.CASE_ONLY_HERE, holder.env === process.env];

export const observe = (read) => read();
export const expected = [undefined, undefined, true];
