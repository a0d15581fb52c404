const asynchronous_mjs$ = {
  scope: ({ lookup }) => ({ value: () => lookup }).value,
};

export default asynchronous_mjs$.scope({
  lookup: {
    id: 8,
  },
});
