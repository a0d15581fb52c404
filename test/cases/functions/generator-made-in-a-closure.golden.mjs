const $invoke = (method, target, ...args) => method.apply(target, args);

const generator_made_in_a_closure_mjs$ = {
  makeScope: (n) => ({
    anonymous: (0, function* () { yield ++n; }),
    anonymous2: (0, () => n),
  }),
};

const inner_scope$ = generator_made_in_a_closure_mjs$.makeScope(0);
const fn$ = inner_scope$.anonymous;
const inner_scope$2 = generator_made_in_a_closure_mjs$.makeScope(0);
const fn$2 = inner_scope$2.anonymous;
export default [
  [
    Object.setPrototypeOf($invoke(fn$, undefined), fn$.prototype),
    inner_scope$.anonymous2,
  ],
  [
    Object.setPrototypeOf($invoke(fn$2, undefined), fn$2.prototype),
    inner_scope$2.anonymous2,
  ],
];
