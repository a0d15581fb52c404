function make(secretless) { let count = 1; const fixed = 2; return (code) => eval(code); }
export const value = make.call({ id: "receiver" }, "argument");

export const observe = (run, attempt) => ["count++", "count", "secretless", "this.id", "arguments.length", "fixed = 1", "typeof missing"].map((code) => attempt(() => run(code)));
