const partly_shared_mjs$ = {
  outerScope: (total) => ({
    anonymous: (0, () => { let own = 0; return () => [++total, ++own]; }),
    scope: (own) => ({
      anonymous: (0, () => [++total, ++own]),
    }),
  }),
};

const outerScope$ = partly_shared_mjs$.outerScope(0);
export default [
  outerScope$.scope(0).anonymous,
  outerScope$.scope(0).anonymous,
  partly_shared_mjs$.outerScope(0).scope(0).anonymous,
  outerScope$.anonymous,
];
