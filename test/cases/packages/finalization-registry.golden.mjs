const $emptyRegistry = () => new FinalizationRegistry(() => {});

const index_js$ = {
  scope: ({ registry }) => ({
    watchScope: ({ object }) => ({
      anonymous: (0, () => { registry.register(object, "held", object); return registry.unregister(object); }),
    }),
  }),
};

export default index_js$.scope({
  registry: $emptyRegistry(),
}).watchScope({
  object: {},
}).anonymous;
