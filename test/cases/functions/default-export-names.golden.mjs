const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const default_class_mjs$ = {
  anonymous: ({ default: class {  } }).default,
};

const default_function_mjs$ = {
  anonymous: ({ default: function () {} }).default,
};

const default_export_names_mjs$ = {
  scope: ({ Klass, fn }) => ({
    anonymous: (0, () => [fn.name, Klass.name]),
  }),
};

const item$ = default_class_mjs$.anonymous;
$define(item$, {
  self: item$,
});
const item$2 = default_function_mjs$.anonymous;
export default [
  item$,
  item$2,
  default_export_names_mjs$.scope({
    Klass: item$,
    fn: item$2,
  }).anonymous,
];
