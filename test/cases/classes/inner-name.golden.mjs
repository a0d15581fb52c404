const inner_name_mjs$ = {
  scope: ({ Declared }) => ({
    Inner: class Inner { static self() { return Inner; } static overwrite() { Inner = 1; } },
    Declared: class Declared { static self() { return Declared; } },
    anonymous: (0, () => Declared),
  }),
};

const scope$ = inner_name_mjs$.scope({
  Declared: "reassigned",
});
export default [
  scope$.Inner,
  scope$.Declared,
  scope$.anonymous,
];
