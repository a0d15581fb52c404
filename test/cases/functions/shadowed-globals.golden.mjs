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

const shadowed_globals_mjs$ = {
  scope: ({ Object, Symbol, undefined, require, Map, Reflect, globalThis, NaN, Infinity, module, exports, Error, data }) => {
    var box;
    return {
      set_box($value) { box = $value; },
      Box: ($expose) => class Box { #held = $expose.restoring ? void 0 : (undefined); read() { return this.#held; } 
  static { $expose(this, {
        "#held": (object, value) => { object.#held = value; },
      }); }
},
      value: () => [Object, Symbol, undefined, require, Map, Reflect, globalThis, NaN, Infinity, module, exports, Error, data, box.read()],
    };
  },
};

const shadowed_globals_mjs_scope$ = shadowed_globals_mjs$.scope({
  Object: "a",
  Symbol: "b",
  undefined: "c",
  require: "d",
  Map: "e",
  Reflect: "f",
  globalThis: "g",
  NaN: "h",
  Infinity: "i",
  module: "j",
  exports: "k",
  Error: "l",
  data: [
    undefined,
    NaN,
    Infinity,
    Object.freeze({
      __proto__: null,
    }),
  ],
});
const Box$ = shadowed_globals_mjs_scope$.Box($expose);
shadowed_globals_mjs_scope$.set_box($privates($stamp(null, Box$, [], true), Box$, {
  "#held": "c",
}));
export default shadowed_globals_mjs_scope$.value;
