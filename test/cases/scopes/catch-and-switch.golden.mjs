const catch_and_switch_mjs$ = {
  scope: (error) => ({
    anonymous: (0, () => error++),
    anonymous2: (0, () => error),
  }),
  scope2: ({ a }) => ({
    b: () => a++,
    anonymous: (0, () => a),
  }),
  scope3: ({ n }) => ({
    anonymous: (0, () => n++),
    anonymous2: (0, () => n),
  }),
};

const inner_scope$ = catch_and_switch_mjs$.scope(1);
const inner_scope$2 = catch_and_switch_mjs$.scope(1);
const inner_scope$3 = catch_and_switch_mjs$.scope2({
  a: 1,
});
const inner_scope$4 = catch_and_switch_mjs$.scope3({
  n: 0,
});
export default [
  inner_scope$.anonymous,
  inner_scope$.anonymous2,
  inner_scope$2.anonymous,
  inner_scope$2.anonymous2,
  inner_scope$3.b,
  inner_scope$3.anonymous,
  inner_scope$4.anonymous,
  inner_scope$4.anonymous2,
];
