const index_js$ = {
  scope: ({ flags }) => ({
    toggle: (0, () => (flags ^= 1)),
  }),
};

const configured_and_self_written_mjs$ = {
  scope: ({ toggle }) => ({
    value: () => toggle(),
  }),
};

export default configured_and_self_written_mjs$.scope({
  toggle: index_js$.scope({
    flags: 4,
  }).toggle,
}).value;
