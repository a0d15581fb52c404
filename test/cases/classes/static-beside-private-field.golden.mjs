const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();

const static_beside_private_field_mjs$ = {
  scope: ({ start }) => ({
    anonymous: ($expose) => class {  #own = start++; static read(object) { return object.#own; } 
  static { $expose(this, {
      "#own": (object, value) => { object.#own = value; },
    }); }
},
  }),
};

const static_beside_private_field_mjs_scope$ = static_beside_private_field_mjs$.scope({
  start: 1,
});
const item$ = static_beside_private_field_mjs_scope$.anonymous($expose);
$define(item$, {
  shared: 1,
});
const item$2 = static_beside_private_field_mjs_scope$.anonymous($expose);
$define(item$2, {
  shared: 1,
});
export default [
  item$,
  item$2,
];
