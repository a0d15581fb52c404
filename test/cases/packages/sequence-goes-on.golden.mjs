const index_js$ = {
  scope: ({ last }) => () => ++last,
};

const sequence_goes_on_mjs$ = {
  scope: ({ next, taken }) => ({ value: () => taken.includes(next()) }).value,
};

export default sequence_goes_on_mjs$.scope({
  next: index_js$.scope({
    last: 2,
  }),
  taken: [
    1,
    2,
  ],
});
