function make() { let n = 0; return { writer: () => () => n++, read: () => n }; }
const [a, b] = [make(), make()];
export const value = [a.writer, b.read, a.read];

export const observe = ([writer, other, own]) => [writer()(), other(), own()];
