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

const nested_private_names_mjs$ = {
  Outer: ($expose) => class Outer { #x = "outer"; #y = "y"; inner() { const outer = this; return new (class { #x = "inner"; read() { return [this.#x, outer.#y]; } })(); } 
  static { $expose(this, {
    "#x": (object, value) => { object.#x = value; },
    "#y": (object, value) => { object.#y = value; },
    innerScope: ({ outer }) => ({
      anonymous: ($expose) => class { #x = "inner"; read() { return [this.#x, outer.#y]; } 
  static { $expose(this, {
        "#x": (object, value) => { object.#x = value; },
      }); }
},
    }),
  }); }
},
};

const Outer$ = nested_private_names_mjs$.Outer($expose);
const constructor$ = $inside.get(Outer$).innerScope({
  outer: $privates($stamp(null, Outer$, [], true), Outer$, {
    "#y": "y",
    "#x": "outer",
  }),
}).anonymous($expose);
export default $privates($stamp(null, constructor$, [], true), constructor$, {
  "#x": "inner",
});
