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

const nothing_runs_twice_mjs$ = {
  scope: ({ log }) => {
    const note = (what, result) => (log.push(what), result);
    return {
      Counter: ($parent, $keys, $expose) => class Counter extends $parent {
  
  static #hidden;
  
  [$keys[0]] = $expose.restoring ? void 0 : (note("field", 3));
  #own = $expose.restoring ? void 0 : (note("private field", 4));
  constructor(a = note("default")) { if ($expose.restoring) return super(); super(); note("constructor"); }
  [$keys[1]]() { return [this.#own, Counter.#hidden]; }

  static { $expose(this, {
        "#hidden": (object, value) => { object.#hidden = value; },
        "#own": (object, value) => { object.#own = value; },
      }); }
},
    };
  },
};

const log$ = [
  "heritage",
  "field key",
  "key",
  "static",
  "private static",
  "block",
  "default",
  "field",
  "private field",
  "constructor",
];
const Counter$ = nothing_runs_twice_mjs$.scope({
  log: log$,
}).Counter(null, ["field", "method"], $expose);
const value$ = Counter$.prototype;
Object.setPrototypeOf(value$, Object.prototype);
Object.setPrototypeOf($privates($define(Counter$, {
  total: 10,
}), Counter$, {
  "#hidden": 2,
}), Object);
export default {
  log: log$,
  counter: Object.setPrototypeOf($privates($define($stamp({}, Counter$, [0], false), {
    field: 3,
  }), Counter$, {
    "#own": 4,
  }), value$),
};
