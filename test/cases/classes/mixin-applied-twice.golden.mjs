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

const mixin_applied_twice_mjs$ = {
  mixScope: (n) => ({
    anonymous: ($parent, $expose) => class extends $parent { #n = $expose.restoring ? void 0 : (n); list() { return [this.#n++, ...(super.list?.() ?? [])]; } 
  static { $expose(this, {
      "#n": (object, value) => { object.#n = value; },
    }); }
},
  }),
};

const fn$ = mixin_applied_twice_mjs$.mixScope(1).anonymous(null, $expose);
const value$ = fn$.prototype;
Object.setPrototypeOf(value$, Object.prototype);
Object.setPrototypeOf(fn$, Object);
const constructor$ = mixin_applied_twice_mjs$.mixScope(10).anonymous(fn$, $expose);
export default Object.setPrototypeOf($privates($privates($stamp($stamp({}, fn$, [], true), constructor$, [], true), fn$, {
  "#n": 1,
}), constructor$, {
  "#n": 10,
}), constructor$.prototype);
