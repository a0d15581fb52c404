const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};

const closures_in_class_head_mjs$ = {
  A: ($parent, $keys, $expose) => class A extends ($parent) { static #p; [($keys[0])]() { return A.#p; } 
  static { $expose(this, {
    "#p": (object, value) => { object.#p = value; },
    fromHeritage: () => A,
    fromKey: () => A.#p++,
  }); }
},
};

const A$ = closures_in_class_head_mjs$.A(null, ["m"], $expose);
const prototype$ = A$.prototype;
Object.setPrototypeOf(prototype$, Object.prototype);
Object.setPrototypeOf($privates(A$, A$, {
  "#p": 1,
}), Object);
export default [
  $inside.get(A$).fromHeritage,
  $inside.get(A$).fromKey,
];
