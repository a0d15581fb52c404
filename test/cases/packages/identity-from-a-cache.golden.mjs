const index_js$ = {
  scope: ({ cache }) => ({
    intern: (0, (name) => { if (!cache.has(name)) cache.set(name, { name }); return cache.get(name); }),
  }),
};

const identity_from_a_cache_mjs$ = {
  scope: ({ intern, token }) => ({
    value: () => intern("a") === token,
  }),
};

const token$ = {
  name: "a",
};
export default identity_from_a_cache_mjs$.scope({
  intern: index_js$.scope({
    cache: new Map([
      ["a", token$],
    ]),
  }).intern,
  token: token$,
}).value;
