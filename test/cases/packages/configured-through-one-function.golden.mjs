const index_js$ = {
  scope: ({ level }) => ({
    level: (0, (next) => (next === undefined ? level : (level = next))),
  }),
};

const configured_through_one_function$ = {
  scope: ({ level }) => ({
    value: () => level(),
  }),
};

export default configured_through_one_function$.scope({
  level: index_js$.scope({
    level: "debug",
  }).level,
}).value;
