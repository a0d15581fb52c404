const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const additions_to_built_ins_mjs$ = {
  scope: () => {
    class Tagged {}
    return {
      Tagged,
      value: () => [Reflect.getCaseTag(Tagged), [1, 2].caseLast()],
    };
  },
};

const [index_js$] = (0, eval)(`[
  {
  scope: ({ store }) => ({
    getCaseTag: (0, (target) => store.get(target)),
  }),
  value() { return this.at(-1); },
},
]`);

const additions_to_built_ins_mjs_scope$ = additions_to_built_ins_mjs$.scope();
Object.defineProperties(Array.prototype, {
  caseLast: { value: index_js$.value, writable: false, enumerable: false, configurable: true },
});
$define(Reflect, {
  getCaseTag: index_js$.scope({
    store: new WeakMap([
      [additions_to_built_ins_mjs_scope$.Tagged, "tag"],
    ]),
  }).getCaseTag,
});
export default additions_to_built_ins_mjs_scope$.value;
