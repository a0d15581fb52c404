const log = () => process.stdout;
export const value = () => log?.() ?? "dropped";
export const options = { replace: (held, _, { drop }) => (held === log ? drop() : undefined) };

export const observe = (read) => read();
export const expected = "dropped";
