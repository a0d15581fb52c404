const per_iteration_mjs$ = {
  scope: ({ shared }) => ({
    scope: (i) => ({
      first: () => i,
      anonymous: (0, () => i),
      anonymous2: (0, () => (i += 10)),
    }),
    anonymous: () => () => shared++,
    scope2: (key) => ({
      anonymous: (0, () => key),
    }),
  }),
};

const scope$ = per_iteration_mjs$.scope({
  shared: 2,
});
const first$ = scope$.scope(0).first;
const scope$2 = scope$.scope(0);
const scope$3 = scope$.scope(1);
const scope$4 = scope$.scope(2);
export default [
  first$,
  scope$2.anonymous,
  scope$2.anonymous2,
  first$,
  scope$3.anonymous,
  scope$3.anonymous2,
  first$,
  scope$4.anonymous,
  scope$4.anonymous2,
  scope$.anonymous(),
  scope$.anonymous(),
  scope$.scope2("a").anonymous,
  scope$.scope2("b").anonymous,
];
