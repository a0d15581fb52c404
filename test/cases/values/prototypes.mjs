const base = Object.freeze({ shadowed: 1, set trap(_) { throw new Error("ran"); } });
const child = Object.create(base, { shadowed: { value: 2, writable: true, enumerable: true, configurable: true } });
Object.defineProperty(child, "trap", { value: child, writable: true, enumerable: true, configurable: true });
export const value = [child, Object.create(null), Object.create([1]), Object.setPrototypeOf([1], null), Object.create(Map.prototype), Object.setPrototypeOf(new Map([[1, 2]]), Set.prototype), Object.setPrototypeOf(() => {}, base), Object.create(Error.prototype)];
