const swapped_mjs$ = {
  scope: ({ secret }) => ({ value: () => secret }).value,
};

export default swapped_mjs$.scope({
  secret: "placeholder",
});
