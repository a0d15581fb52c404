const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

const direct_eval_mjs$ = {
  scope: () => ((run) => ({ ...run.next().value, initialise: (values) => run.next(values) }))(function* () {
    function make(secretless) { let count = 1; const fixed = 2; return (code) => eval(code); }
    const observe = (run, attempt) => ["count++", "count", "secretless", "this.id", "arguments.length", "fixed = 1", "typeof missing"].map((code) => attempt(() => run(code)));
    const { value } = yield {
      makeScope: ({ secretless, count, fixed: $_fixed }) => {
        const fixed = $_fixed;
        return {
          anonymous($newTarget, $arguments) { return ({ method() { return (code) => eval(code); } }).method.apply(this, $arguments); },
        };
      },
    };
    return;
  }()),
};

const direct_eval_mjs_scope$ = direct_eval_mjs$.scope();
const value$ = direct_eval_mjs_scope$.makeScope({
  secretless: "argument",
  count: 1,
  fixed: 2,
}).anonymous.call({
  id: "receiver",
}, undefined, Object.defineProperties($arguments(true), {
  "0": { value: "argument", writable: true, enumerable: true, configurable: true },
  length: { value: 1, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
}));
direct_eval_mjs_scope$.initialise({
  value: value$,
});
export default value$;
