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

const scope$ = const_writes_mjs$.scope({
  fixed: 1,
});
export default [
  scope$.anonymous,
  scope$.anonymous2,
  scope$.anonymous3,
  scope$.anonymous4,
  scope$.anonymous5,
  scope$.anonymous6,
];
