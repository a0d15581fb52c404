function make(a, read = () => a, write = (x) => (a = x)) { var a = "body"; return [read, write, () => a]; }
export const value = make("parameter");

export const observe = ([read, write, body]) => [read(), write(1), read(), body()];
