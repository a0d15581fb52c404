const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $invoke = (method, target, ...args) => method.apply(target, args);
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

const generator_method_object_mjs$ = {
  Range: ($keys, $expose) => class Range { #to = 2; *[$keys[0]](...rest) { yield this.#to; yield rest; } 
  static { $expose(this, {
    "#to": (object, value) => { object.#to = value; },
  }); }
},
};

const Range$ = generator_method_object_mjs$.Range([Symbol.iterator], $expose);
const value$ = Range$.prototype;
const fn$ = value$[Symbol.iterator];
export default Object.setPrototypeOf($invoke(fn$, $privates($stamp(null, Range$, [], true), Range$, {
  "#to": 2,
}), 1, 2), fn$.prototype);
