const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();

const static_accessors_of_two_evaluati$ = {
  defineScope: (label) => ({
    anonymous: ($expose) => class { static get #label() { return label; } static read(other) { return other.#label; } 
  static { $expose(this, {}); }
},
  }),
};

const item$ = static_accessors_of_two_evaluati$.defineScope("first").anonymous($expose);
const item$2 = static_accessors_of_two_evaluati$.defineScope("second").anonymous($expose);
export default [
  item$,
  item$2,
];
