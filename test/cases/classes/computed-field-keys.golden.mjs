const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const computed_field_keys_mjs$ = {
  scope: ({ next }) => ({
    anonymous: (0, () => next),
  }),
  anonymous: ($keys) => class {  [$keys[0]] = () => {}; [$keys[1]]; [$keys[2]] = class {}; method() {} },
};

export default [
  $define(computed_field_keys_mjs$.anonymous(["f1", Symbol.for("k2"), "o3"]), {
    s0: 1,
  }),
  $define(computed_field_keys_mjs$.anonymous(["f5", Symbol.for("k6"), "o7"]), {
    s4: 1,
  }),
  computed_field_keys_mjs$.scope({
    next: 8,
  }).anonymous,
];
