const index_js$ = {
  scope: ({ exports }) => ({
    write: (0, () => Reflect.set(exports.options, "a", 2)),
  }),
};

export default index_js$.scope({
  exports: {
    options: Object.freeze({
      a: 1,
    }),
  },
}).write;
