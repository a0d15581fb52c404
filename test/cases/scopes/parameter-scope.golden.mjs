const parameter_scope_mjs$ = {
  makeScope: ({ a }) => ({
    read: () => a,
    write: (x) => (a = x),
    makeScope: ({ a }) => ({
      anonymous: (0, () => a),
    }),
  }),
};

const makeScope$ = parameter_scope_mjs$.makeScope({
  a: "parameter",
});
export default [
  makeScope$.read,
  makeScope$.write,
  makeScope$.makeScope({
    a: "body",
  }).anonymous,
];
