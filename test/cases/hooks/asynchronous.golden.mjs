const asynchronous_mjs$ = {
  scope: ({ lookup }) => ({
    value: () => lookup,
  }),
};

export default asynchronous_mjs$.scope({
  lookup: {
    id: 8,
  },
}).value;
