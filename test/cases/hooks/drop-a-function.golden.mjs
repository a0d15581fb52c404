const drop_a_function_mjs$ = {
  scope: ({ log }) => ({ value: () => log?.() ?? "dropped" }).value,
};

export default drop_a_function_mjs$.scope({
  log: undefined,
});
