const unread_properties_mjs$ = {
  scope: ({ config }) => ({
    value: () => { const { port } = config; return [config.db?.["host"], port, typeof config.debug, config.missing]; },
  }),
};

export default unread_properties_mjs$.scope({
  config: {
    db: {
      host: "db.test",
    },
    port: 80,
    debug: {},
  },
}).value;
