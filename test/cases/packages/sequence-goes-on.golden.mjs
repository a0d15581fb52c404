const index_js$ = {
  scope: ({ last }) => ({
    next: (0, () => ++last),
  }),
};

const sequence_goes_on_mjs$ = {
  scope: ({ next, taken }) => ({
    value: () => taken.includes(next()),
  }),
};

export default sequence_goes_on_mjs$.scope({
  next: index_js$.scope({
    last: 2,
  }).next,
  taken: [
    1,
    2,
  ],
}).value;
