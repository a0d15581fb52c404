const reads_global_mjs$ = {
  readsGlobal: () => [typeof escape, structuredClone(1), typeof value, typeof readsGlobal2, typeof require, typeof module, typeof exports, typeof __dirname],
};

const global_beside_a_variable_mjs$ = {
  scope: ({ escape }) => {
    const structuredClone = () => "local";
    return {
      structuredClone,
      anonymous: (0, () => [escape, structuredClone()]),
    };
  },
};

const item$ = {
  local: true,
};
const global_beside_a_variable_mjs_scope$ = global_beside_a_variable_mjs$.scope({
  escape: item$,
});
export default [
  reads_global_mjs$.readsGlobal,
  global_beside_a_variable_mjs_scope$.anonymous,
  item$,
  global_beside_a_variable_mjs_scope$.structuredClone,
];
