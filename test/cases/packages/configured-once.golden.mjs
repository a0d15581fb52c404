const index_js$ = {
  scope: ({ options }) => () => { if (!options) options = { region: "default" }; return options.region; },
};

const configured_once_mjs$ = {
  scope: ({ region }) => ({ value: () => region() }).value,
};

export default configured_once_mjs$.scope({
  region: index_js$.scope({
    options: {
      region: "north",
    },
  }),
});
