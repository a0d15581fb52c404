const index_js$ = {
  scope: ({ exports }) => ({
    timeout: (0, () => exports.options.timeout),
  }),
};

const configured_over_a_varying_defaul$ = {
  scope: ({ timeout }) => ({
    value: () => timeout(),
  }),
};

export default configured_over_a_varying_defaul$.scope({
  timeout: index_js$.scope({
    exports: {
      options: {
        timeout: 5,
      },
    },
  }).timeout,
}).value;
