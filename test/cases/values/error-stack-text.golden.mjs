const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};

export default [
  Object.defineProperties($error(Error), {
    stack: { value: "Custom: text", writable: true, enumerable: false, configurable: true },
    message: { value: "first", writable: true, enumerable: false, configurable: true },
  }),
  Object.defineProperties({}, {
    message: { value: "plain", writable: true, enumerable: true, configurable: true },
    stack: { value: "Error: plain", writable: true, enumerable: false, configurable: true },
  }),
];
