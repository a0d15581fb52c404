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

const private_over_es5_parent_mjs$ = {
  scope: ({ calls }) => ({
    Legacy: function Legacy() { calls++; this.legacy = true; },
    Modern: ($parent, $expose) => class Modern extends $parent { #state = "new"; setter = 1; get state() { return this.#state; } 
  static { $expose(this, {
      "#state": (object, value) => { object.#state = value; },
    }); }
},
    anonymous: (0, () => calls),
  }),
};

const private_over_es5_parent_mjs_scope$ = private_over_es5_parent_mjs$.scope({
  calls: 1,
});
const Modern$ = private_over_es5_parent_mjs_scope$.Modern(private_over_es5_parent_mjs_scope$.Legacy, $expose);
export default [
  Object.setPrototypeOf($privates($define($stamp({}, Modern$, [], false), {
    legacy: true,
    setter: 1,
  }), Modern$, {
    "#state": "new",
  }), Modern$.prototype),
  private_over_es5_parent_mjs_scope$.anonymous,
];
