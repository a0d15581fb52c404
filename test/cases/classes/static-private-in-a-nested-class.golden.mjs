const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};

const static_private_in_a_nested_class$ = {
  Outer: ($expose) => class Outer {
  static #total;
  

  static { $expose(this, {
    "#total": (object, value) => { object.#total = value; },
    Inner: class { static add(outer) { return ++outer.#total; } },
  }); }
},
};

const Outer$ = static_private_in_a_nested_class$.Outer($expose);
const Inner$ = $inside.get(Outer$).Inner;
$privates($define(Outer$, {
  Inner: Inner$,
}), Outer$, {
  "#total": 2,
});
export default Outer$;
