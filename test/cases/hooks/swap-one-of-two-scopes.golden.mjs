const swap_one_of_two_scopes_mjs$ = {
  makeScope: (n) => ({
    anonymous: (0, () => n++),
    anonymous2: (0, () => n),
  }),
};

const inner_scope$ = swap_one_of_two_scopes_mjs$.makeScope(10);
const inner_scope$2 = swap_one_of_two_scopes_mjs$.makeScope(10);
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
