const per_iteration_mjs$ = {
  scope: ({ shared }) => ({
    scope: (i) => ({
      first: () => i,
      anonymous: (0, () => i),
      anonymous2: (0, () => (i += 10)),
    }),
    anonymous: () => () => shared++,
    scope2: (key) => () => key,
  }),
};

const per_iteration_mjs_scope$ = per_iteration_mjs$.scope({
  shared: 2,
});
const item$ = per_iteration_mjs_scope$.scope(0).first;
const inner_scope$ = per_iteration_mjs_scope$.scope(0);
const inner_scope$2 = per_iteration_mjs_scope$.scope(1);
const inner_scope$3 = per_iteration_mjs_scope$.scope(2);
export default [
  item$,
  inner_scope$.anonymous,
  inner_scope$.anonymous2,
  item$,
  inner_scope$2.anonymous,
  inner_scope$2.anonymous2,
  item$,
  inner_scope$3.anonymous,
  inner_scope$3.anonymous2,
  per_iteration_mjs_scope$.anonymous(),
  per_iteration_mjs_scope$.anonymous(),
  per_iteration_mjs_scope$.scope2("a"),
  per_iteration_mjs_scope$.scope2("b"),
];
