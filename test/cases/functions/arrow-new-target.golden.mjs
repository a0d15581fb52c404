const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

const arrow_new_target_mjs$ = {
  Base: function Base() { const read = () => [new.target, arguments[0]]; return read; },
  BaseScope: () => ({
    read: ($newTarget, $arguments) => ({ read: () => [$newTarget, $arguments[0]] }).read,
  }),
  Derived: ($parent) => class Derived extends $parent {},
};

const Base$ = arrow_new_target_mjs$.Base;
export default [
  arrow_new_target_mjs$.BaseScope().read(Base$, Object.defineProperties($arguments(true), {
    "0": { value: 1, writable: true, enumerable: true, configurable: true },
    length: { value: 1, writable: true, enumerable: false, configurable: true },
    [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
  })),
  arrow_new_target_mjs$.BaseScope().read(arrow_new_target_mjs$.Derived(Base$), Object.defineProperties($arguments(true), {
    "0": { value: 2, writable: true, enumerable: true, configurable: true },
    length: { value: 1, writable: true, enumerable: false, configurable: true },
    [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
  })),
  arrow_new_target_mjs$.BaseScope().read(undefined, Object.defineProperties($arguments(true), {
    "0": { value: 3, writable: true, enumerable: true, configurable: true },
    length: { value: 1, writable: true, enumerable: false, configurable: true },
    [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
  })),
];
