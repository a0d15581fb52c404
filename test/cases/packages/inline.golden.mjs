const index_js$ = {
  double: (0, (n) => n * 2),
};

const inline_mjs$ = {
  scope: ({ double }) => ({
    value: () => double(2),
  }),
};

export default inline_mjs$.scope({
  double: index_js$.double,
}).value;
