const [commonjs_this_cjs$] = (0, eval)(`[
  {
  scope: ({ exports }) => ({
    anonymous: (0, () => exports.count),
  }),
  read() { return ({ read: () => this.count++ }).read; },
},
]`);

const exports$ = {
  count: 1,
};
export default [
  commonjs_this_cjs$.read.call(exports$),
  commonjs_this_cjs$.scope({
    exports: exports$,
  }).anonymous,
];
