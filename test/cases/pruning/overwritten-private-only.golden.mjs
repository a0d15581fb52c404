const overwritten_private_only_mjs$ = {
  scope: ({ logger }) => ({
    value: () => { logger.transport = null; return logger.level; },
  }),
};

export default overwritten_private_only_mjs$.scope({
  logger: {
    level: "info",
    transport: {},
  },
}).value;
