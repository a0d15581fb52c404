const index_js$ = {
  scope: ({ calls }) => ({
    count: (0, () => ++calls),
  }),
};

const workspace_link_mjs$ = {
  scope: ({ count }) => ({
    value: () => count(),
  }),
};

export default workspace_link_mjs$.scope({
  count: index_js$.scope({
    calls: 1,
  }).count,
}).value;
