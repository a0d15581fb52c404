const weak_keys_made_later_mjs$ = (($templates) => ({
  "strings arrays": $templates,
  scope: () => {
    var prototypes;
    class Shape { area() {} }
    const tagOf = (strings) => strings;
    const site = () => tagOf($templates[0]);
    return {
      set_prototypes($value) { prototypes = $value; },
      Shape,
      value: () => [new Shape().__proto__, new Shape().area, site(), Symbol.iterator].map((key) => prototypes.get(key)),
    };
  },
}))([]);

const value$ = Object.freeze(Object.defineProperties([
  "x",
], {
  raw: { value: Object.freeze([
    "x",
  ]), writable: true, enumerable: false, configurable: true },
}));
weak_keys_made_later_mjs$["strings arrays"][0] = value$;
const weak_keys_made_later_mjs_scope$ = weak_keys_made_later_mjs$.scope();
const prototype$ = weak_keys_made_later_mjs_scope$.Shape.prototype;
weak_keys_made_later_mjs_scope$.set_prototypes(new WeakMap([
  [prototype$, "prototype"],
  [prototype$.area, "method"],
  [Symbol.iterator, "symbol"],
  [value$, "template"],
]));
export default weak_keys_made_later_mjs_scope$.value;
