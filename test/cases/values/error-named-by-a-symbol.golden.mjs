const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};

export default Object.defineProperties($error(TypeError), {
  stack: { value: "m", writable: true, enumerable: false, configurable: true },
  message: { value: "m", writable: true, enumerable: false, configurable: true },
  name: { value: Symbol.for("k"), writable: true, enumerable: true, configurable: true },
});
