const equal_scopes_distinct_functions$ = {
  makeScope: (n) => {
    function inner() { return [n, inner]; }
    return {
      inner,
    };
  },
  pureScope: (n) => ({
    anonymous: () => () => n,
  }),
};

const inner_scope$ = equal_scopes_distinct_functions$.pureScope(1);
export default [
  equal_scopes_distinct_functions$.makeScope(1).inner,
  equal_scopes_distinct_functions$.makeScope(1).inner,
  inner_scope$.anonymous(),
  inner_scope$.anonymous(),
  equal_scopes_distinct_functions$.pureScope(0).anonymous(),
  equal_scopes_distinct_functions$.pureScope(-0).anonymous(),
];
