const index_js$ = {
  scope: ({ exports }) => () => [...exports.extras],
};

export default index_js$.scope({
  exports: {
    extras: [
      "plugin",
    ],
  },
});
