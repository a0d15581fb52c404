const parameter_redeclared_as_var_mjs$ = {
  makeScope: (n, held) => ({
    anonymous: (0, () => [n, held()]),
    held: () => n,
  }),
};

export default parameter_redeclared_as_var_mjs$.makeScope(2, parameter_redeclared_as_var_mjs$.makeScope(1, undefined).held).anonymous;
