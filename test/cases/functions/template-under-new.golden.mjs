const template_under_new_mjs$ = (($templates) => ({
  "strings arrays": $templates,
  scope: ({ held, imitation }) => {
    const tag = (strings) => {
  held ??= strings;
  return function (extra) { this.seen = [held === strings, extra]; };
};
    return {
      make: () => new (tag($templates[0]))(1).seen,
      anonymous: (0, () => ((strings) => strings)`other` === imitation),
    };
  },
}))([]);

const held$ = Object.freeze(Object.defineProperties([
  "site",
], {
  raw: { value: Object.freeze([
    "site",
  ]), writable: true, enumerable: false, configurable: true },
}));
template_under_new_mjs$["strings arrays"][0] = held$;
const template_under_new_mjs_scope$ = template_under_new_mjs$.scope({
  held: held$,
  imitation: Object.freeze(Object.defineProperties([
    "other",
  ], {
    raw: { value: Object.freeze([
      "other",
    ]), writable: true, enumerable: false, configurable: true },
  })),
});
export default [
  template_under_new_mjs_scope$.make,
  template_under_new_mjs_scope$.anonymous,
];
