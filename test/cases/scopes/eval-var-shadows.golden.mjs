const eval_var_shadows_cjs$ = {
  scope: ({ name }) => ({
    makeScope: ({ name }) => ({
      anonymous: (0, () => name),
    }),
    makeScope2: () => ({
      anonymous: (0, () => name),
    }),
  }),
};

const eval_var_shadows_cjs_scope$ = eval_var_shadows_cjs$.scope({
  name: "outer",
});
export default [
  [
    eval_var_shadows_cjs_scope$.makeScope({
      name: "inner",
    }).anonymous,
  ],
  [
    eval_var_shadows_cjs_scope$.makeScope2().anonymous,
  ],
];
