function make() { let a = 0; const read = () => a; { let a = 0; return [() => eval("++a"), read]; } }
export const value = [make(), make()];

export const observe = ([[write, read], [other]]) => [write(), read(), other(), write()];
