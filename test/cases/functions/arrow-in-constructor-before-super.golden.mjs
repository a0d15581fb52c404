const arrow_in_constructor_before_supe$ = {
  scope: () => {
    var early;
    return {
      set_early($value) { early = $value; },
      Derived: ($parent) => class Derived extends $parent { constructor(stop) { early = () => this; if (stop) return {}; super(); this.id = 1; } },
    };
  },
  early() { return ({ early: () => this }).early; },
};

const arrow_in_constructor_before_supe_scope$ = arrow_in_constructor_before_supe$.scope();
const Derived$ = arrow_in_constructor_before_supe_scope$.Derived(null);
const value$ = Derived$.prototype;
Object.setPrototypeOf(Derived$, Object);
Object.setPrototypeOf(value$, Object.prototype);
const early$ = arrow_in_constructor_before_supe$.early.call({
  __proto__: value$,
  id: 1,
});
arrow_in_constructor_before_supe_scope$.set_early(early$);
export default early$;
