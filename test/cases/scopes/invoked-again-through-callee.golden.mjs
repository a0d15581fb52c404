const invoked_again_through_callee_cjs$ = {
  scope: (id, count) => ({
    anonymous2: (0, () => [id, count++]),
    anonymous: (0, () => [id, count--]),
  }),
};

export default [
  invoked_again_through_callee_cjs$.scope(0, 0).anonymous,
  invoked_again_through_callee_cjs$.scope(1, 0).anonymous2,
];
