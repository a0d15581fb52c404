const crossed_equal_scopes_mjs$ = {
  counterScope: (count) => ({
    anonymous: (0, () => ++count),
    anonymous2: (0, () => count),
  }),
};

const counterScope$ = crossed_equal_scopes_mjs$.counterScope(0);
const counterScope$2 = crossed_equal_scopes_mjs$.counterScope(0);
export default [
  counterScope$.anonymous,
  counterScope$2.anonymous2,
  crossed_equal_scopes_mjs$.counterScope(0).anonymous2,
  counterScope$2.anonymous,
  counterScope$.anonymous2,
];
