const $bind = (target, ...rest) => Function.prototype.bind.call(target, ...rest);

const bound_mjs$ = {
  describe: function describe(a, b) { return new.target ? { a, b } : [this.id, a, b]; },
};

const item$ = {
  id: 1,
  bound: undefined,
};
const value$ = $bind(bound_mjs$.describe, item$, 1);
const bound$ = $bind(value$, null);
Object.defineProperties(value$, {
  length: { value: 1, writable: false, enumerable: false, configurable: true },
  name: { value: "bound describe", writable: false, enumerable: false, configurable: true },
});
Object.defineProperties(bound$, {
  length: { value: 1, writable: false, enumerable: false, configurable: true },
  name: { value: "bound bound describe", writable: false, enumerable: false, configurable: true },
});
item$.bound = bound$;
export default [
  item$,
  Object.defineProperties($bind(Math.max, null, 5), {
    length: { value: 1, writable: false, enumerable: false, configurable: true },
    name: { value: "bound max", writable: false, enumerable: false, configurable: true },
  }),
  Object.defineProperties($bind(Function.prototype.call, Array.prototype.slice), {
    length: { value: 1, writable: false, enumerable: false, configurable: true },
    name: { value: "bound call", writable: false, enumerable: false, configurable: true },
  }),
];
