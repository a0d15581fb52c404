const index_js$ = {
  scope: ({ instance }) => ({
    get: (0, () => (instance ??= { level: "info" })),
  }),
};

const configured_lazy_singleton_mjs$ = {
  scope: ({ get }) => ({
    value: () => get().level,
  }),
};

export default configured_lazy_singleton_mjs$.scope({
  get: index_js$.scope({
    instance: {
      level: "debug",
    },
  }).get,
}).value;
