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

const frozen_with_private_statics_mjs$ = {
  Registry: ($expose) => class Registry { static #items; #id = 1; static items() { return this.#items; } id() { return this.#id; } 
  static { $expose(this, {
    "#items": (object, value) => { object.#items = value; },
    "#id": (object, value) => { object.#id = value; },
  }); }
},
  Sub: ($parent, $expose) => class Sub extends $parent { #more = 2; more() { return this.#more; } 
  static { $expose(this, {
    "#more": (object, value) => { object.#more = value; },
  }); }
},
};

const value$ = [
  undefined,
];
const Registry$ = frozen_with_private_statics_mjs$.Registry($expose);
const value$2 = Registry$.prototype;
value$[0] = Registry$;
Object.freeze(value$2);
$privates(Registry$, Registry$, {
  "#items": value$,
});
const Sub$ = frozen_with_private_statics_mjs$.Sub(Registry$, $expose);
const value$3 = Sub$.prototype;
Object.freeze(value$3);
const default$ = Object.freeze(Object.setPrototypeOf($privates($privates($stamp($stamp(null, Registry$, [], true), Sub$, [], true), Registry$, {
  "#id": 1,
}), Sub$, {
  "#more": 2,
}), value$3));
Object.freeze(Registry$);
Object.freeze(Sub$);
export { default$ as default };
