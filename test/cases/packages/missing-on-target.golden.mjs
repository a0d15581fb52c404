import simple$ from "simple";

const index_js$ = {
  scope: ({ double }) => (n) => double(double(n)),
};

const missing_on_target_mjs$ = {
  scope: ({ quadruple }) => ({ value: () => quadruple(2) }).value,
};

export default missing_on_target_mjs$.scope({
  quadruple: index_js$.scope({
    double: simple$.double,
  }),
});
