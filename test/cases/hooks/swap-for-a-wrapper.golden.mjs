const swap_for_a_wrapper_mjs$ = {
  scope: ({ client }) => ({
    value: () => client,
  }),
};

export default swap_for_a_wrapper_mjs$.scope({
  client: {
    copy: {
      name: "real",
    },
  },
}).value;
