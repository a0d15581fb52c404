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

const accessor_pair_split_mjs$ = {
  scope: ({ outer }) => ({
    A: ($expose) => class A { #v = 1;   static get #s() { return outer++; } static s() { return A.#s; } 
  static { $expose(this, {
      "#v": (object, value) => { object.#v = value; },
      v2: ({ "get v"() { return this.#v; } })["get v"],
      v: ({ "set v"(x) { this.#v = x; } })["set v"],
    }); }
},
  }),
};

const A$ = accessor_pair_split_mjs$.scope({
  outer: 0,
}).A($expose);
const v$ = $inside.get(A$).v;
const v$2 = $inside.get(A$).v2;
const value$ = A$.prototype;
Object.defineProperties(value$, {
  v: { get: v$, set: v$2, enumerable: false, configurable: true },
});
export default [
  $privates($stamp(null, A$, [], true), A$, {
    "#v": 1,
  }),
  v$2,
  v$,
];
