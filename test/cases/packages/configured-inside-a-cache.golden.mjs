const configured_inside_a_cache_mjs$ = {
  scope: ({ load }) => ({
    value: () => load("feature").enabled,
  }),
};

const [index_js$] = (0, eval)(`[
  {
  scope: ({ cache }) => ({
    load: (0, (name) => cache[name] || (cache[name] = { name, enabled: false })),
  }),
},
]`);

export default configured_inside_a_cache_mjs$.scope({
  load: index_js$.scope({
    cache: {
      feature: {
        name: "feature",
        enabled: true,
      },
    },
  }).load,
}).value;
