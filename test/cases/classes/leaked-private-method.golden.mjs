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

const leaked_private_method_mjs$ = {
  A: ($expose) => class A { #n = 1; #bump() { return ++this.#n; } leak() { return this.#bump; } 
  static { $expose(this, {
    "#n": (object, value) => { object.#n = value; },
    "#bump": (object) => object.#bump,
  }); }
},
};

const A$ = leaked_private_method_mjs$.A($expose);
export default [
  $privates($stamp(null, A$, [], true), A$, {
    "#n": 1,
  }),
  $inside.get(A$)["#bump"]($stamp(null, A$, [], true)),
];
