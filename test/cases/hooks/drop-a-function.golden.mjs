const drop_a_function_mjs$ = {
  scope: ({ log }) => ({
    value: () => log?.() ?? "dropped",
  }),
};

export default drop_a_function_mjs$.scope({
  log: undefined,
}).value;
