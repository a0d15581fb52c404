const [eval_var_shadows_cjs$] = (0, eval)(`[
  {
  scope: ({ name }) => ({
    makeScope: ({ name: $_name }) => {
      eval("var name");
      name = $_name;
      return {
        anonymous: (0, () => name),
        anonymous2: (0, () => delete name),
      };
    },
    makeScope2: () => ({
      anonymous: (0, () => name),
      anonymous2: (0, () => delete name),
    }),
  }),
},
]`);

const eval_var_shadows_cjs_scope$ = eval_var_shadows_cjs$.scope({
  name: "outer",
});
const inner_scope$ = eval_var_shadows_cjs_scope$.makeScope({
  name: "inner",
});
const inner_scope$2 = eval_var_shadows_cjs_scope$.makeScope2();
export default [
  [
    inner_scope$.anonymous,
    inner_scope$.anonymous2,
  ],
  [
    inner_scope$2.anonymous,
    inner_scope$2.anonymous2,
  ],
];
