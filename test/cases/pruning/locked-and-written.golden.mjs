const locked_and_written_mjs$ = {
  scope: ({ frozen, sealed, partly }) => ({
    anonymous: (0, () => (frozen.a = 2)),
    anonymous2: (0, () => (sealed.a = 2)),
    anonymous3: (0, () => delete sealed.a),
    anonymous4: (0, () => (sealed.c = 1)),
    anonymous5: (0, () => (partly.a = 5)),
  }),
};

const locked_and_written_mjs_scope$ = locked_and_written_mjs$.scope({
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
  locked_and_written_mjs_scope$.anonymous,
  locked_and_written_mjs_scope$.anonymous2,
  locked_and_written_mjs_scope$.anonymous3,
  locked_and_written_mjs_scope$.anonymous4,
  locked_and_written_mjs_scope$.anonymous5,
];
