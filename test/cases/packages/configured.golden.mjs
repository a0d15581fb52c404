const index_js$ = {
  scope: ({ locale }) => ({
    greet: (0, () => `hello in ${locale}`),
  }),
};

const configured_mjs$ = {
  scope: ({ greet }) => ({
    value: () => greet(),
  }),
};

export default configured_mjs$.scope({
  greet: index_js$.scope({
    locale: "fr",
  }).greet,
}).value;
