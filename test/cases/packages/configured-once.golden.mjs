const index_js$ = {
  scope: ({ options }) => ({
    region: (0, () => { if (!options) options = { region: "default" }; return options.region; }),
  }),
};

const configured_once_mjs$ = {
  scope: ({ region }) => ({
    value: () => region(),
  }),
};

export default configured_once_mjs$.scope({
  region: index_js$.scope({
    options: {
      region: "north",
    },
  }).region,
}).value;
