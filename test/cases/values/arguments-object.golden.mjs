const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

export default Object.defineProperties($arguments(true), {
  "0": { value: 1, writable: true, enumerable: true, configurable: true },
  "1": { value: "two", writable: true, enumerable: true, configurable: true },
  length: { value: 2, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
});
