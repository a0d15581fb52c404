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

const scope$ = eval_beside_a_shadowed_name_mjs$.scope();
const makeScope$ = scope$.makeScope(0);
const makeScope$2 = makeScope$.makeScope(0);
const item$ = makeScope$2.anonymous.call(undefined, undefined, Object.defineProperties($arguments(true), {
  length: { value: 0, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
}));
const read$ = makeScope$.read;
const item$2 = [
  item$,
  read$,
];
const makeScope$3 = scope$.makeScope(0);
const makeScope$4 = makeScope$3.makeScope(0);
const item$3 = makeScope$4.anonymous.call(undefined, undefined, Object.defineProperties($arguments(true), {
  length: { value: 0, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
}));
const read$2 = makeScope$3.read;
const item$4 = [
  item$3,
  read$2,
];
const value$ = [
  item$2,
  item$4,
];
scope$.initialise({
  value: value$,
});
export default value$;
