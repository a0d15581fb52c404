const computed_fields_with_no_methods$ = {
  value: ($keys) => ({ value: class { [$keys[0]]; [$keys[1]] = 2; } }).value,
};

const value$ = Symbol("empty");
export default computed_fields_with_no_methods$.value([value$, "filled"]);
