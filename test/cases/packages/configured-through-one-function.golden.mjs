const index_js$ = {
  scope: ({ level }) => (next) => (next === undefined ? level : (level = next)),
};

const configured_through_one_function$ = {
  scope: ({ level }) => ({ value: () => level() }).value,
};

export default configured_through_one_function$.scope({
  level: index_js$.scope({
    level: "debug",
  }),
});
