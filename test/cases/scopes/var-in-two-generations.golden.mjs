const var_in_two_generations_mjs$ = {
  outerScope: (i) => ({
    outerScope: (j) => function () { return [i++, j++]; },
  }),
};

const inner_scope$ = var_in_two_generations_mjs$.outerScope(2);
const inner_scope$2 = var_in_two_generations_mjs$.outerScope(2);
export default [
  inner_scope$.outerScope(0),
  inner_scope$.outerScope(0),
  inner_scope$2.outerScope(0),
  inner_scope$2.outerScope(0),
];
