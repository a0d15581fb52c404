export const value = Object.assign(new TypeError("m"), { name: Symbol.for("k") });

export const observe = (error) => [error instanceof TypeError, error.name, error.message];
