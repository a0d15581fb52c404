const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};
const $stamp = (object, Class, args, keepsFields) => {
  const parent = Object.getPrototypeOf(Class);
  $expose.restoring = true;
  const before = keepsFields || new Set(Reflect.ownKeys(object ?? {}));
  if (object) Object.setPrototypeOf(Class, function () { return object; });
  const stamped = Reflect.construct(Class, args);
  if (object) Object.setPrototypeOf(Class, parent);
  if (!keepsFields) for (const key of Reflect.ownKeys(stamped)) if (!before.has(key)) delete stamped[key];
  $expose.restoring = false;
  return stamped;
};

const private_with_swapped_prototype_m$ = {
  A: ($expose) => class A { #a = 1; static read(object) { return object.#a; } 
  static { $expose(this, {
    "#a": (object, value) => { object.#a = value; },
  }); }
},
  B: ($expose) => class B { #b = 2; static read(object) { return object.#b; } 
  static { $expose(this, {
    "#b": (object, value) => { object.#b = value; },
  }); }
},
};

const A$ = private_with_swapped_prototype_m$.A($expose);
const B$ = private_with_swapped_prototype_m$.B($expose);
export default [
  A$,
  B$,
  Object.setPrototypeOf($privates($stamp(null, A$, [], true), A$, {
    "#a": 1,
  }), B$.prototype),
];
