const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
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

const odd_members_mjs$ = {
  Odd: ($keys, $expose) => class Odd {
  a = 1
  ;[$keys[0]]() {}
  get
  *d() {}
  static name() { return "method"; }
  
  
  e() {}
  
  twice() { return 2; }
  [$keys[1]]() { return "computed"; }
  __proto__() {}
  "#quoted" = 1
  #quoted = 2
  read() { return this.#quoted } // trailing

  static { $expose(this, {
    "#quoted": (object, value) => { object.#quoted = value; },
  }); }
},
};

const Odd$ = odd_members_mjs$.Odd(["c", "constructor"], $expose);
$define(Odd$, {
  length: "field",
  b: 2,
  async: undefined,
});
export default [
  Odd$,
  $privates($define($stamp(null, Odd$, [], true), {
    a: 1,
    get: undefined,
    "#quoted": 1,
  }), Odd$, {
    "#quoted": 2,
  }),
];
