const swap_keeps_identity_mjs$ = {
  scope: ({ old }) => ({
    anonymous: (0, () => old),
  }),
};

const item$ = {
  wraps: "nothing",
};
export default [
  item$,
  new Set([
    item$,
  ]),
  swap_keeps_identity_mjs$.scope({
    old: item$,
  }).anonymous,
];
