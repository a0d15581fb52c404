import simple$ from "simple";

const index_js$ = {
  scope: ({ double }) => ({
    quadruple: (0, (n) => double(double(n))),
  }),
};

const missing_on_target_mjs$ = {
  scope: ({ quadruple }) => ({
    value: () => quadruple(2),
  }),
};

export default missing_on_target_mjs$.scope({
  quadruple: index_js$.scope({
    double: simple$.double,
  }).quadruple,
}).value;
