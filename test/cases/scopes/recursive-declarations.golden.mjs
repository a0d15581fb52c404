const recursive_declarations_mjs$ = {
  makeScope: (depth) => {
    function even(n) { depth++; return n ? odd(n - 1) : depth; }
    function odd(n) { return even(n); }
    return {
      even,
      swap: () => { odd = () => "swapped"; },
    };
  },
};

const inner_scope$ = recursive_declarations_mjs$.makeScope(0);
export default [
  recursive_declarations_mjs$.makeScope(0).even,
  inner_scope$.swap,
  inner_scope$.even,
];
