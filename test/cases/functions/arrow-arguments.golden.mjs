const [arrow_arguments_cjs$] = (0, eval)(`[
  {
  mapped: function mapped(a) { return { read: () => [a, arguments[0], arguments.length], viaName: (x) => { a = x; }, viaIndex: (x) => { arguments[0] = x; } }; },
  mappedScope: ({ a }) => function (a) {
    return {
      arguments: arguments,
      read: ($arguments) => ((arguments) => ({ read: () => [a, arguments[0], arguments.length] }).read)($arguments),
      viaName: (x) => { a = x; },
      viaIndex: ($arguments) => ((arguments) => ({ viaIndex: (x) => { arguments[0] = x; } }).viaIndex)($arguments),
    };
  }(a),
},
]`);

const inner_scope$ = arrow_arguments_cjs$.mappedScope({
  a: 1,
});
const arguments$ = Object.defineProperties(inner_scope$.arguments, {
  "0": { value: 1, writable: true, enumerable: true, configurable: true },
  "1": { value: 2, writable: true, enumerable: true, configurable: true },
  length: { value: 2, writable: true, enumerable: false, configurable: true },
  callee: { value: arrow_arguments_cjs$.mapped, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
});
export default {
  read: inner_scope$.read(arguments$),
  viaName: inner_scope$.viaName,
  viaIndex: inner_scope$.viaIndex(arguments$),
};
