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

const private_brands_stay_apart_mjs$ = {
  anonymous: ($expose) => class { #x = 1; static has(object) { return #x in object; } read() { return this.#x++; } 
  static { $expose(this, {
    "#x": (object, value) => { object.#x = value; },
  }); }
},
};

const item$ = private_brands_stay_apart_mjs$.anonymous($expose);
const item$2 = private_brands_stay_apart_mjs$.anonymous($expose);
export default [
  item$,
  item$2,
  $privates($stamp(null, item$, [], true), item$, {
    "#x": 1,
  }),
  $privates($stamp(null, item$2, [], true), item$2, {
    "#x": 1,
  }),
];
