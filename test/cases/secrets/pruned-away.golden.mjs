const pruned_away_mjs$ = {
  scope: ({ config }) => ({
    value: () => config.host,
  }),
};

export default pruned_away_mjs$.scope({
  config: {
    host: "db.test",
  },
}).value;
