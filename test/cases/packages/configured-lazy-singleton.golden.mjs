const index_js$ = {
  scope: ({ instance }) => () => (instance ??= { level: "info" }),
};

const configured_lazy_singleton_mjs$ = {
  scope: ({ get }) => ({ value: () => get().level }).value,
};

export default configured_lazy_singleton_mjs$.scope({
  get: index_js$.scope({
    instance: {
      level: "debug",
    },
  }),
});
