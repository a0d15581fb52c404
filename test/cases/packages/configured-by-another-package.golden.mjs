const index_js$ = {
  scope: ({ exports }) => ({
    list: (0, () => [...exports.extras]),
  }),
};

export default index_js$.scope({
  exports: {
    extras: [
      "plugin",
    ],
  },
}).list;
