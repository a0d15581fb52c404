const define = (label) => class { static get #label() { return label; } static read(other) { return other.#label; } };
export const value = [define("first"), define("second")];

export const observe = ([A, B], attempt) => [A.read(A), B.read(B), attempt(() => A.read(B))];
