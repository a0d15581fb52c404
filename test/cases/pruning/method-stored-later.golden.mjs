const method_stored_later_mjs$ = {
  scope: ({ box }) => ({
    anonymous: (0, () => box.run()),
    anonymous2: (0, (next) => { box.run = next; }),
  }),
  run: () => "first",
};

const method_stored_later_mjs_scope$ = method_stored_later_mjs$.scope({
  box: {
    run: method_stored_later_mjs$.run,
    hidden: "seen",
  },
});
export default [
  method_stored_later_mjs_scope$.anonymous,
  method_stored_later_mjs_scope$.anonymous2,
];
