const crossed_equal_scopes_mjs$ = {
  counterScope: (count) => ({
    anonymous: (0, () => ++count),
    anonymous2: (0, () => count),
  }),
};

const inner_scope$ = crossed_equal_scopes_mjs$.counterScope(0);
const inner_scope$2 = crossed_equal_scopes_mjs$.counterScope(0);
export default [
  inner_scope$.anonymous,
  inner_scope$2.anonymous2,
  crossed_equal_scopes_mjs$.counterScope(0).anonymous2,
  inner_scope$2.anonymous,
  inner_scope$.anonymous2,
];
