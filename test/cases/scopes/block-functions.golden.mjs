const block_functions_cjs$ = {
  makeScope: () => {
    var f;
    return {
      set_f($value) { f = $value; },
      outer: () => typeof f,
      makeScope: () => {
        function f() { return f; }
        return {
          f,
          inner: () => (f = 1),
          read: () => typeof f,
        };
      },
    };
  },
};

const makeScope$ = block_functions_cjs$.makeScope();
const makeScope$2 = makeScope$.makeScope();
const f$ = makeScope$2.f;
makeScope$.set_f(f$);
export default [
  makeScope$.outer,
  makeScope$2.inner,
  makeScope$2.read,
];
