const method_stored_later_mjs$ = {
  scope: ({ box }) => ({
    anonymous: (0, () => box.run()),
    anonymous2: (0, (next) => { box.run = next; }),
  }),
  run: () => "first",
};

const scope$ = method_stored_later_mjs$.scope({
  box: {
    run: method_stored_later_mjs$.run,
    hidden: "seen",
  },
});
export default [
  scope$.anonymous,
  scope$.anonymous2,
];
