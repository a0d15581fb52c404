const parameter_scope_mjs$ = {
  makeScope: ({ a }) => ({
    read: () => a,
    write: (x) => (a = x),
    makeScope: ({ a }) => ({
      anonymous: (0, () => a),
    }),
  }),
};

const inner_scope$ = parameter_scope_mjs$.makeScope({
  a: "parameter",
});
export default [
  inner_scope$.read,
  inner_scope$.write,
  inner_scope$.makeScope({
    a: "body",
  }).anonymous,
];
