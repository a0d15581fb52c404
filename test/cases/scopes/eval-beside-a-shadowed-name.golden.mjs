const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

const eval_beside_a_shadowed_name_mjs$ = {
  scope: () => ((run) => ({ ...run.next().value, initialise: (values) => run.next(values) }))(function* () {
    function make() { let a = 0; const read = () => a; { let a = 0; return [() => eval("++a"), read]; } }
    const observe = ([[write, read], [other]]) => [write(), read(), other(), write()];
    const { value } = yield {
      makeScope: (a) => {
        const read = () => a;
        return {
          read,
          makeScope: (a) => ({
            anonymous($newTarget, $arguments) { return ({ method() { return () => eval("++a"); } }).method.apply(this, $arguments); },
          }),
        };
      },
    };
    return;
  }()),
};

const eval_beside_a_shadowed_name_mjs_scope$ = eval_beside_a_shadowed_name_mjs$.scope();
const inner_scope$ = eval_beside_a_shadowed_name_mjs_scope$.makeScope(0);
const inner_scope$2 = eval_beside_a_shadowed_name_mjs_scope$.makeScope(0);
const value$ = [
  [
    inner_scope$.makeScope(0).anonymous.call(undefined, undefined, Object.defineProperties($arguments(true), {
      length: { value: 0, writable: true, enumerable: false, configurable: true },
      [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
    })),
    inner_scope$.read,
  ],
  [
    inner_scope$2.makeScope(0).anonymous.call(undefined, undefined, Object.defineProperties($arguments(true), {
      length: { value: 0, writable: true, enumerable: false, configurable: true },
      [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
    })),
    inner_scope$2.read,
  ],
];
eval_beside_a_shadowed_name_mjs_scope$.initialise({
  value: value$,
});
export default value$;
