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

const changed_parent_mjs$ = {
  First: class First { constructor() { this.by = "first"; } who() { return 1; } },
  Second: class Second { constructor() { this.by = "second"; } who() { return 2; } },
  Child: ($parent, $expose) => class Child extends $parent { #own = 1; who() { return [super.who(), this.#own]; } 
  static { $expose(this, {
    "#own": (object, value) => { object.#own = value; },
  }); }
},
  anonymous: ($parent) => class extends $parent {},
};

const Child$ = changed_parent_mjs$.Child(null, $expose);
const value$ = Child$.prototype;
Object.setPrototypeOf(value$, changed_parent_mjs$.First.prototype);
Object.setPrototypeOf(Child$, changed_parent_mjs$.Second);
export default [
  Object.setPrototypeOf($privates($define($stamp({}, Child$, [], true), {
    by: "first",
  }), Child$, {
    "#own": 1,
  }), value$),
  changed_parent_mjs$.anonymous(null),
];
