const computed_names_mjs$ = {
  scope: ({ evaluated }) => ({
    anonymous: ({ "a b"() { return evaluated; } })["a b"],
  }),
  anonymous2: ({ "[tag]": () => 1 })["[tag]"],
  anonymous3: ({ ""() {} })[""],
  anonymous: ({ "get g"() { return 2; } })["get g"],
};

const value$ = Symbol("tag");
const value$2 = Symbol();
export default Object.defineProperties({}, {
  "a b": { value: computed_names_mjs$.scope({
    evaluated: 4,
  }).anonymous, writable: true, enumerable: true, configurable: true },
  g: { get: computed_names_mjs$.anonymous, set: undefined, enumerable: true, configurable: true },
  [value$]: { value: computed_names_mjs$.anonymous2, writable: true, enumerable: true, configurable: true },
  [value$2]: { value: computed_names_mjs$.anonymous3, writable: true, enumerable: true, configurable: true },
});
