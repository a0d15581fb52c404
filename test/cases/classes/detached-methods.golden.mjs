const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};

const detached_methods_mjs$ = {
  Base: class Base { static kind() { return "base"; } name() { return "base"; } },
  Derived: ($parent, $expose) => class Derived extends $parent { static #count; static kind() { return super.kind() + Derived.#count++; } name() { return super.name() + this.suffix; } get size() { return super.name().length; } 
  static { $expose(this, {
    "#count": (object, value) => { object.#count = value; },
  }); }
},
};

const Derived$ = detached_methods_mjs$.Derived(detached_methods_mjs$.Base, $expose);
const kind$ = Derived$.kind;
$privates(Derived$, Derived$, {
  "#count": 3,
});
const value$ = Derived$.prototype;
export default [
  kind$,
  value$.name,
  Object.getOwnPropertyDescriptor(value$, "size").get,
];
