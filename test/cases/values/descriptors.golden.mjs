const descriptors_mjs$ = {
  scope: ({ stored }) => ({
    get: () => stored,
    set: (next) => void (stored = next),
  }),
};

const descriptors_mjs_scope$ = descriptors_mjs$.scope({
  stored: 1,
});
export default Object.defineProperties({}, {
  hidden: { value: 1, writable: true, enumerable: false, configurable: false },
  fixed: { value: {}, writable: false, enumerable: true, configurable: false },
  pair: { get: descriptors_mjs_scope$.get, set: descriptors_mjs_scope$.set, enumerable: false, configurable: true },
  neither: { get: undefined, set: undefined, enumerable: true, configurable: false },
});
