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

const scope$ = eval_var_shadows_cjs$.scope({
  name: "outer",
});
export default [
  [
    scope$.makeScope({
      name: "inner",
    }).anonymous,
  ],
  [
    scope$.makeScope2().anonymous,
  ],
];
