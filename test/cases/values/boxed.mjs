export const value = [Object(-0), Object.assign(Object("ab"), { 5: "x", extra: 1 }), Object(false), Object(1n), Object(Symbol.for("boxed"))];
