const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};
const $fulfilled = (value) => new Promise((resolve) => resolve(value));
const $rejected = (reason) => {
  const promise = Promise.reject(reason);
  promise.catch(() => {});
  return promise;
};

const holder$ = {
  promise: undefined,
};
const promise$ = $fulfilled(holder$);
holder$.promise = promise$;
export default {
  holder: holder$,
  rejected: $rejected(Object.defineProperties($error(RangeError), {
    stack: { value: "RangeError: no", writable: true, enumerable: false, configurable: true },
    message: { value: "no", writable: true, enumerable: false, configurable: true },
  })),
  late: $fulfilled([
    $fulfilled("nested"),
  ]),
};
