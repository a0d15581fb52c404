const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};

const error_with_object_name_mjs$ = {
  scope: ({ conversions }) => ({
    toString: () => `${++conversions}`,
    anonymous: (0, () => conversions),
  }),
};

const error_with_object_name_mjs_scope$ = error_with_object_name_mjs$.scope({
  conversions: 0,
});
export default [
  Object.defineProperties($error(TypeError), {
    stack: { value: "m", writable: true, enumerable: false, configurable: true },
    message: { value: "m", writable: true, enumerable: false, configurable: true },
    name: { value: {
      toString: error_with_object_name_mjs_scope$.toString,
    }, writable: true, enumerable: true, configurable: true },
  }),
  error_with_object_name_mjs_scope$.anonymous,
];
