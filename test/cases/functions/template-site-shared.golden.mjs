const template_site_shared_mjs$ = (($templates) => ({
  "strings arrays": $templates,
  scope: () => {
    const tag = (strings) => strings;
    return {
      make: function make(n) { return () => (n, tag($templates[0])); },
      makeScope: (n) => ({
        anonymous: (0, () => (n, tag($templates[0]))),
      }),
    };
  },
}))([]);

template_site_shared_mjs$["strings arrays"][0] = Object.freeze(Object.defineProperties([
  "a",
], {
  raw: { value: Object.freeze([
    "a",
  ]), writable: false, enumerable: false, configurable: false },
}));
const scope$ = template_site_shared_mjs$.scope();
export default [
  scope$.make,
  scope$.makeScope(1).anonymous,
  scope$.makeScope(2).anonymous,
];
