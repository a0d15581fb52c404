const index_js$ = {
  scope: () => {
    var state;
    return {
      set_state($value) { state = $value; },
      Box: class Box { constructor(held) { state.set(this, held); } get held() { return state.get(this); } },
    };
  },
};

const index_js_scope$ = index_js$.scope();
const value$ = {
  __proto__: index_js_scope$.Box.prototype,
};
index_js_scope$.set_state(new WeakMap([
  [value$, "kept"],
]));
export default value$;
