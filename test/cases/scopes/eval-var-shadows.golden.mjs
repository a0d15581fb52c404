const eval_var_shadows_cjs$ = {
  scope: ({ name }) => ({
    makeScope: ({ name }) => () => name,
    makeScope2: () => () => name,
  }),
};

const eval_var_shadows_cjs_scope$ = eval_var_shadows_cjs$.scope({
  name: "outer",
});
export default [
  [
    eval_var_shadows_cjs_scope$.makeScope({
      name: "inner",
    }),
  ],
  [
    eval_var_shadows_cjs_scope$.makeScope2(),
  ],
];
