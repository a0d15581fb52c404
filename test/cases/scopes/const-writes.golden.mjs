const const_writes_mjs$ = {
  scope: ({ fixed: $_fixed }) => {
    const fixed = $_fixed;
    return {
      anonymous: (0, () => { fixed = 2; }),
      anonymous2: (0, () => fixed++),
      anonymous3: (0, () => ({ fixed } = {})),
      anonymous4: (0, () => (fixed ||= 2)),
      anonymous5: (0, () => { for (fixed of [1]); }),
      anonymous6: (0, () => fixed),
    };
  },
};

const const_writes_mjs_scope$ = const_writes_mjs$.scope({
  fixed: 1,
});
export default [
  const_writes_mjs_scope$.anonymous,
  const_writes_mjs_scope$.anonymous2,
  const_writes_mjs_scope$.anonymous3,
  const_writes_mjs_scope$.anonymous4,
  const_writes_mjs_scope$.anonymous5,
  const_writes_mjs_scope$.anonymous6,
];
