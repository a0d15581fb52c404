const swapped_mjs$ = {
  scope: ({ secret }) => ({
    value: () => secret,
  }),
};

export default swapped_mjs$.scope({
  secret: "placeholder",
}).value;
