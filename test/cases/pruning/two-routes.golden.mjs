const two_routes_mjs$ = {
  scope: ({ shared, holder }) => ({
    anonymous: (0, () => shared.a++),
    anonymous2: (0, () => [holder.shared.a, holder.shared.b, holder.shared === shared]),
  }),
};

const shared$ = {
  a: 1,
  b: 2,
};
const two_routes_mjs_scope$ = two_routes_mjs$.scope({
  shared: shared$,
  holder: {
    shared: shared$,
  },
});
export default [
  two_routes_mjs_scope$.anonymous,
  two_routes_mjs_scope$.anonymous2,
];
