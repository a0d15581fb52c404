const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

const [arguments_with_a_hidden_index_cj$] = (0, eval)(`[
  {
  collect: function collect() { return arguments; },
  scope: ({ held }) => ({
    value: (0, () => held),
  }),
},
]`);

export default arguments_with_a_hidden_index_cj$.scope({
  held: Object.defineProperties($arguments(false), {
    "0": { value: 1, writable: false, enumerable: false, configurable: true },
    "1": { value: 2, writable: true, enumerable: true, configurable: true },
    length: { value: 2, writable: true, enumerable: false, configurable: true },
    callee: { value: arguments_with_a_hidden_index_cj$.collect, writable: true, enumerable: false, configurable: true },
    [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
  }),
}).value;
