const configured_registry_mjs$ = {
  scope: ({ helper }) => ({
    value: () => helper("shout")("hi"),
  }),
  anonymous: (0, (text) => `${text}!`),
};

const index_js$ = {
  scope: ({ helpers }) => ({
    helper: (0, (name, fn) => { if (fn && !helpers.has(name)) helpers.set(name, fn); return helpers.get(name); }),
  }),
};

export default configured_registry_mjs$.scope({
  helper: index_js$.scope({
    helpers: new Map([
      ["shout", configured_registry_mjs$.anonymous],
    ]),
  }).helper,
}).value;
