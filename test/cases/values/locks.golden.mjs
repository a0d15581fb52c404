const locks_mjs$ = {
  anonymous: (0, () => 1),
  anonymous2: (0, class {}),
};

const list$ = [
  undefined,
];
const item$ = {
  list: list$,
};
list$[0] = item$;
Object.freeze(list$);
Object.freeze(item$);
export default [
  item$,
  Object.seal({
    a: 1,
  }),
  Object.preventExtensions([
    1,
  ]),
  Object.seal([]),
  Object.seal([]),
  Object.freeze(new Map([
    [1, 2],
  ])),
  Object.freeze(locks_mjs$.anonymous),
  Object.freeze(Object.defineProperties(new RegExp("a", "g"), {
    lastIndex: { value: 0, writable: false, enumerable: false, configurable: false },
  })),
  Object.freeze(locks_mjs$.anonymous2),
];
