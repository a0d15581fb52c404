const index_js$ = {
  scope: ({ calls }) => () => ++calls,
};

const workspace_link_mjs$ = {
  scope: ({ count }) => ({ value: () => count() }).value,
};

export default workspace_link_mjs$.scope({
  count: index_js$.scope({
    calls: 1,
  }),
});
