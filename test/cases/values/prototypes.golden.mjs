const prototypes_mjs$ = {
  trap: ({ "set trap"(_) { throw new Error("ran"); } })["set trap"],
  anonymous: (0, () => {}),
};

const value$ = Object.freeze(Object.defineProperties({}, {
  shadowed: { value: 1, writable: true, enumerable: true, configurable: true },
  trap: { get: undefined, set: prototypes_mjs$.trap, enumerable: true, configurable: true },
}));
const item$ = {
  __proto__: value$,
  shadowed: 2,
  trap: undefined,
};
item$.trap = item$;
export default [
  item$,
  {
    __proto__: null,
  },
  {
    __proto__: [
      1,
    ],
  },
  Object.setPrototypeOf([
    1,
  ], null),
  {
    __proto__: Map.prototype,
  },
  Object.setPrototypeOf(new Map([
    [1, 2],
  ]), Set.prototype),
  Object.setPrototypeOf(prototypes_mjs$.anonymous, value$),
  {
    __proto__: Error.prototype,
  },
];
