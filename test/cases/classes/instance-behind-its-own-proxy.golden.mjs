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

const instance_behind_its_own_proxy_mj$ = {
  Observed: ($expose) => class Observed { #n = 1; constructor() { if ($expose.restoring) return; return new Proxy(this, { get: (target) => target.#n++ }); } 
  static { $expose(this, {
    "#n": (object, value) => { object.#n = value; },
    get: (target) => target.#n++,
  }); }
},
  Outer: ($parent, $expose) => class Outer extends $parent { #m = 5; static read(object) { return object.#m; } 
  static { $expose(this, {
    "#m": (object, value) => { object.#m = value; },
  }); }
},
};

const Observed$ = instance_behind_its_own_proxy_mj$.Observed($expose);
const Outer$ = instance_behind_its_own_proxy_mj$.Outer(Observed$, $expose);
export default [
  $privates($stamp(new Proxy(Object.setPrototypeOf($privates($stamp(null, Observed$, [], true), Observed$, {
    "#n": 1,
  }), Outer$.prototype), {
    get: $inside.get(Observed$).get,
  }), Outer$, [], true), Outer$, {
    "#m": 5,
  }),
  Outer$,
];
