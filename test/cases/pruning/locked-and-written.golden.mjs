const locked_and_written_mjs$ = {
  scope: ({ frozen, sealed, partly }) => ({
    anonymous: (0, () => (frozen.a = 2)),
    anonymous2: (0, () => (sealed.a = 2)),
    anonymous3: (0, () => delete sealed.a),
    anonymous4: (0, () => (sealed.c = 1)),
    anonymous5: (0, () => (partly.a = 5)),
  }),
};

const scope$ = locked_and_written_mjs$.scope({
  frozen: Object.freeze({
    a: 1,
  }),
  sealed: Object.seal({
    a: 1,
  }),
  partly: Object.preventExtensions(Object.defineProperties({}, {
    a: { value: 1, writable: false, enumerable: false, configurable: false },
  })),
});
export default [
  scope$.anonymous,
  scope$.anonymous2,
  scope$.anonymous3,
  scope$.anonymous4,
  scope$.anonymous5,
];
