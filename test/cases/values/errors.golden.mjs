const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};

const errors_mjs$ = {
  HttpError: ($parent) => class HttpError extends $parent { status = 404; },
};

const cause$ = $error(TypeError);
const item$ = $error(Error);
Object.defineProperties(cause$, {
  stack: { value: "TypeError", writable: true, enumerable: false, configurable: true },
  cause: { value: item$, writable: true, enumerable: true, configurable: true },
});
Object.defineProperties(item$, {
  stack: { value: "Error: outer", writable: true, enumerable: false, configurable: true },
  message: { value: "outer", writable: true, enumerable: false, configurable: true },
  cause: { value: cause$, writable: true, enumerable: false, configurable: true },
});
export default [
  item$,
  Object.setPrototypeOf(Object.defineProperties($error(Error), {
    stack: { value: "RangeError: gone", writable: true, enumerable: false, configurable: true },
    message: { value: "gone", writable: true, enumerable: false, configurable: true },
    status: { value: 404, writable: true, enumerable: true, configurable: true },
  }), errors_mjs$.HttpError(RangeError).prototype),
  Object.setPrototypeOf(Object.defineProperties($error(Error), {
    stack: { value: "AggregateError: many", writable: true, enumerable: false, configurable: true },
    message: { value: "many", writable: true, enumerable: false, configurable: true },
    errors: { value: [
      item$,
    ], writable: true, enumerable: false, configurable: true },
  }), AggregateError.prototype),
  Object.defineProperties($error(Error), {
    stack: { value: "Renamed: 7", writable: true, enumerable: false, configurable: true },
    message: { value: 7, writable: true, enumerable: false, configurable: true },
    name: { value: "Renamed", writable: true, enumerable: true, configurable: true },
  }),
];
