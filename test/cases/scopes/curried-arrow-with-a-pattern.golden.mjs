const curried_arrow_with_a_pattern_mjs$ = {
  scope: ({ calls }) => ({
    makeScope: (count) => ({
      anonymous: (0, ({ step }) => (calls.push(step), (count += step))),
      anonymous2: (0, () => count),
    }),
  }),
};

const calls$ = [];
const curried_arrow_with_a_pattern_mjs_scope$ = curried_arrow_with_a_pattern_mjs$.scope({
  calls: calls$,
});
const inner_scope$ = curried_arrow_with_a_pattern_mjs_scope$.makeScope(0);
const inner_scope$2 = curried_arrow_with_a_pattern_mjs_scope$.makeScope(0);
export default {
  pairs: [
    [
      inner_scope$.anonymous,
      inner_scope$.anonymous2,
    ],
    [
      inner_scope$2.anonymous,
      inner_scope$2.anonymous2,
    ],
  ],
  calls: calls$,
};
