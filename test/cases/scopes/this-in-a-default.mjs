function make() { return () => (x = this.n) => x; }
export const value = make.call({ n: 1 })();

export const observe = (read) => read();
