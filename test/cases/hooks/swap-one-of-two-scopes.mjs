const make = (n) => [() => n++, () => n];
export const value = [make(1), make(1)];
export const options = { replace: (held) => (held === 1 ? 10 : undefined) };

export const observe = ([[up, read], [, other]]) => [up(), read(), other()];
export const expected = [10, 11, 10];
