const index_js$ = {
  scope: ({ locale }) => () => `hello in ${locale}`,
};

const configured_mjs$ = {
  scope: ({ greet }) => ({ value: () => greet() }).value,
};

export default configured_mjs$.scope({
  greet: index_js$.scope({
    locale: "fr",
  }),
});
