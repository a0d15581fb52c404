const lookup = { id: 7 };
export const value = () => lookup;
export const options = { replace: async (held) => (held === lookup ? new Promise((resolve) => setTimeout(resolve, 1, { id: 8 })) : undefined) };

export const observe = (read) => read();
export const expected = { id: 8 };
