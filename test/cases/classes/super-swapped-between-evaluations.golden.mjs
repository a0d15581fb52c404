const super_swapped_between_evaluation$ = {
  anonymous3: ($parent) => class extends $parent { who() { return super.who(); } },
  anonymous: (0, class { who() { return 1; } }),
  anonymous2: (0, class { who() { return 2; } }),
};

const value$ = super_swapped_between_evaluation$.anonymous3(super_swapped_between_evaluation$.anonymous);
const prototype$ = value$.prototype;
Object.defineProperties(prototype$, {
  who: { value: super_swapped_between_evaluation$.anonymous3(super_swapped_between_evaluation$.anonymous2).prototype.who, writable: true, enumerable: false, configurable: true },
});
export default value$;
