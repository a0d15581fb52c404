const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});

const arrow_with_only_super_mjs$ = {
  Base: class Base { who() { return this.id; } },
  Derived: ($parent) => class Derived extends $parent { id = 1; later() { return [() => super.who(), () => () => super.who()]; } },
  anonymous($home) { return ({ __proto__: $home, method() { return () => super.who(); } }).method.apply(this); },
  anonymous2($home) { return ({ __proto__: $home, method() { return () => super.who(); } }).method.apply(this); },
};

const value$ = arrow_with_only_super_mjs$.Derived(arrow_with_only_super_mjs$.Base).prototype;
const this$ = {
  __proto__: value$,
  id: 1,
};
export default [
  arrow_with_only_super_mjs$.anonymous.call(this$, $above(value$)),
  arrow_with_only_super_mjs$.anonymous2.call(this$, $above(value$)),
];
