const async_and_generators_mjs$ = {
  scope: ({ step }) => ({
    async add(a) { return (await a) + step; },
    *count() { yield step; yield* [3]; },
    async *flow() { yield step; },
  }),
};

const scope$ = async_and_generators_mjs$.scope({
  step: 2,
});
export default {
  add: scope$.add,
  count: scope$.count,
  flow: scope$.flow,
};
