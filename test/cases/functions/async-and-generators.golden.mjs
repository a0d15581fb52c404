const async_and_generators_mjs$ = {
  scope: ({ step }) => ({
    async add(a) { return (await a) + step; },
    *count() { yield step; yield* [3]; },
    async *flow() { yield step; },
  }),
};

const async_and_generators_mjs_scope$ = async_and_generators_mjs$.scope({
  step: 2,
});
export default {
  add: async_and_generators_mjs_scope$.add,
  count: async_and_generators_mjs_scope$.count,
  flow: async_and_generators_mjs_scope$.flow,
};
