const environment_is_the_targets_mjs$ = {
  scope: ({ env, holder }) => ({
    value: () => [process.env.CASE_ONLY_HERE, env.CASE_ONLY_HERE, holder.env === process.env],
  }),
};

export default environment_is_the_targets_mjs$.scope({
  env: process.env,
  holder: {
    env: process.env,
  },
}).value;
