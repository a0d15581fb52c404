const template_site_shared_mjs$ = (($templates) => ({
  "strings arrays": $templates,
  scope: () => {
    const tag = (strings) => strings;
    return {
      make: function make(n) { return () => (n, tag($templates[0])); },
      makeScope: (n) => () => (n, tag($templates[0])),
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
const template_site_shared_mjs_scope$ = template_site_shared_mjs$.scope();
export default [
  template_site_shared_mjs_scope$.make,
  template_site_shared_mjs_scope$.makeScope(1),
  template_site_shared_mjs_scope$.makeScope(2),
];
