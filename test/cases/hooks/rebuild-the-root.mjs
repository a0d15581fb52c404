const root = {};
export const value = root;
export const options = { replace: (held, _, { rebuild }) => (held === root ? rebuild(() => "built") : undefined) };
export const expected = "built";
