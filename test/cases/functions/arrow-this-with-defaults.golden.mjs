const arrow_this_with_defaults_mjs$ = {
  scope: ({ ran }) => ({
    anonymous2() { return (a = ran++, { b = ran++, ...rest } = {}, [c] = [ran++]) => this.id; },
    anonymous: (0, () => ran),
  }),
};

const arrow_this_with_defaults_mjs_scope$ = arrow_this_with_defaults_mjs$.scope({
  ran: 0,
});
export default [
  arrow_this_with_defaults_mjs_scope$.anonymous,
  arrow_this_with_defaults_mjs_scope$.anonymous2.call({
    id: 1,
  }),
];
