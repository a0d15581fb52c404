const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});
const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};
const $remove = (target, ...keys) => {
  for (const key of keys) delete target[key];
  return target;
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

const method_swapped_between_evaluatio$ = {
  defineScope: (id) => ({
    anonymous: ($parent, $expose) => class extends $parent { #x = $expose.restoring ? void 0 : (id);  plain() { return id; } 
  static { $expose(this, {
      "#x": (object, value) => { object.#x = value; },
      read: ($home) => ({ __proto__: $home, read() { return [id, this.#x, super.who()]; } }).read,
    }); }
},
  }),
  anonymous: (0, class { who() { return 1; } }),
  anonymous2: (0, class { who() { return 2; } }),
};

const constructor$ = method_swapped_between_evaluatio$.defineScope("a").anonymous(method_swapped_between_evaluatio$.anonymous, $expose);
const value$ = constructor$.prototype;
const read$ = $inside.get(constructor$).read($above(value$));
const constructor$2 = method_swapped_between_evaluatio$.defineScope("b").anonymous(method_swapped_between_evaluatio$.anonymous2, $expose);
const value$2 = constructor$2.prototype;
const plain$ = value$2.plain;
const read$2 = $inside.get(constructor$2).read($above(value$2));
Object.defineProperties($remove(value$2, "plain"), {
  read: { value: read$, writable: true, enumerable: false, configurable: true },
  plain: { value: plain$, writable: true, enumerable: false, configurable: true },
});
Object.defineProperties($remove(value$, "plain"), {
  read: { value: read$2, writable: true, enumerable: false, configurable: true },
  plain: { value: plain$, writable: true, enumerable: false, configurable: true },
});
export default [
  Object.setPrototypeOf($privates($stamp({}, constructor$, [], true), constructor$, {
    "#x": "a",
  }), value$),
  Object.setPrototypeOf($privates($stamp({}, constructor$2, [], true), constructor$2, {
    "#x": "b",
  }), value$2),
];
