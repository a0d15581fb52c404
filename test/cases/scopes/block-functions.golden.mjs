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

const inner_scope$ = block_functions_cjs$.makeScope();
const inner_scope$2 = inner_scope$.makeScope();
inner_scope$.set_f(inner_scope$2.f);
export default [
  inner_scope$.outer,
  inner_scope$2.inner,
  inner_scope$2.read,
];
