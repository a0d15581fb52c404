const reassigned_root_mjs$ = {
  scope: ({ current, spare }) => ({
    anonymous: (0, () => current.a),
    anonymous2: (0, () => { ({ next: current } = spare); }),
    anonymous3: (0, () => { const { next } = spare; return next; }),
  }),
};

const reassigned_root_mjs_scope$ = reassigned_root_mjs$.scope({
  current: {
    a: 1,
  },
  spare: {
    next: {
      a: 3,
      b: 4,
    },
  },
});
export default [
  reassigned_root_mjs_scope$.anonymous,
  reassigned_root_mjs_scope$.anonymous2,
  reassigned_root_mjs_scope$.anonymous3,
];
