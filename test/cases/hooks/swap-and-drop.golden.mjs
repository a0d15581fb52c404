const swap_and_drop_mjs$ = {
  scope: ({ config }) => ({
    handler: function handler() { return config; },
  }),
};

export default swap_and_drop_mjs$.scope({
  config: {
    stage: "prod",
    logger: undefined,
    retries: 3,
  },
}).handler;
