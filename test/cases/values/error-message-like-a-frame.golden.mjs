const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};

export default Object.defineProperties($error(Error), {
  stack: { value: "Error: parse failed", writable: true, enumerable: false, configurable: true },
  message: { value: "parse failed\n    at line 3", writable: true, enumerable: false, configurable: true },
});
