const client = { name: "real" };
export const value = () => client;
export const options = { replace: (held) => (held === client ? { copy: { ...client } } : undefined) };

export const observe = (read) => read();
export const expected = { copy: { name: "real" } };
