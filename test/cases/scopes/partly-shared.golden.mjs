const partly_shared_mjs$ = {
  outerScope: (total) => ({
    anonymous: (0, () => { let own = 0; return () => [++total, ++own]; }),
    scope: (own) => () => [++total, ++own],
  }),
};

const inner_scope$ = partly_shared_mjs$.outerScope(0);
export default [
  inner_scope$.scope(0),
  inner_scope$.scope(0),
  partly_shared_mjs$.outerScope(0).scope(0),
  inner_scope$.anonymous,
];
