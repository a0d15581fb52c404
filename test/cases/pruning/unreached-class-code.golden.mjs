const unreached_class_code_mjs$ = {
  scope: ({ helper }) => ({
    value: () => helper(),
  }),
  helper() { return 1; },
};

export default unreached_class_code_mjs$.scope({
  helper: unreached_class_code_mjs$.helper,
}).value;
