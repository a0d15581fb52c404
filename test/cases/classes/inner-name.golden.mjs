const inner_name_mjs$ = {
  scope: ({ Declared }) => ({
    Inner: class Inner { static self() { return Inner; } static overwrite() { Inner = 1; } },
    Declared: class Declared { static self() { return Declared; } },
    anonymous: (0, () => Declared),
  }),
};

const inner_name_mjs_scope$ = inner_name_mjs$.scope({
  Declared: "reassigned",
});
export default [
  inner_name_mjs_scope$.Inner,
  inner_name_mjs_scope$.Declared,
  inner_name_mjs_scope$.anonymous,
];
