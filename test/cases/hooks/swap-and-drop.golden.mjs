const swap_and_drop_mjs$ = {
  scope: ({ config }) => function handler() { return config; },
};

export default swap_and_drop_mjs$.scope({
  config: {
    stage: "prod",
    logger: undefined,
    retries: 3,
  },
});
