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

const scope$ = catch_and_switch_mjs$.scope(1);
const scope$2 = catch_and_switch_mjs$.scope(1);
const scope$3 = catch_and_switch_mjs$.scope2({
  a: 1,
});
const scope$4 = catch_and_switch_mjs$.scope3({
  n: 0,
});
export default [
  scope$.anonymous,
  scope$.anonymous2,
  scope$2.anonymous,
  scope$2.anonymous2,
  scope$3.b,
  scope$3.anonymous,
  scope$4.anonymous,
  scope$4.anonymous2,
];
