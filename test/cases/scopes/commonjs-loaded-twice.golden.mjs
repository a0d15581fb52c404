const reloaded_cjs$ = {
  scope: ({ count }) => ({
    up: (0, () => ++count),
    read: (0, () => count),
  }),
};

const reloaded_cjs$2 = {
  scope: ({ count }) => ({
    read: (0, () => count),
  }),
};

const scope$ = reloaded_cjs$.scope({
  count: 0,
});
export default [
  scope$.up,
  reloaded_cjs$2.scope({
    count: 0,
  }).read,
  scope$.read,
];
