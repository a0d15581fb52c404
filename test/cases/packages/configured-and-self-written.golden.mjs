const index_js$ = {
  scope: ({ flags }) => () => (flags ^= 1),
};

const configured_and_self_written_mjs$ = {
  scope: ({ toggle }) => ({ value: () => toggle() }).value,
};

export default configured_and_self_written_mjs$.scope({
  toggle: index_js$.scope({
    flags: 4,
  }),
});
