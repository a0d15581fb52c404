const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
const $expose2 = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};
const $stamp = (object, Class, args, keepsFields) => {
  const parent = Object.getPrototypeOf(Class);
  $expose2.restoring = true;
  const before = keepsFields || new Set(Reflect.ownKeys(object ?? {}));
  if (object) Object.setPrototypeOf(Class, function () { return object; });
  const stamped = Reflect.construct(Class, args);
  if (object) Object.setPrototypeOf(Class, parent);
  if (!keepsFields) for (const key of Reflect.ownKeys(stamped)) if (!before.has(key)) delete stamped[key];
  $expose2.restoring = false;
  return stamped;
};

const generated_names_mjs$ = {
  scope: ({ $parent, $expose, $newTarget, $0, _0: $__0, $templates }) => {
    const _0 = $__0;
    return {
      A: ($parent2, $keys2, $expose2) => class A extends $parent2 { #p = $expose2.restoring ? void 0 : ($parent); [$keys2[0]] = $expose2.restoring ? void 0 : ($expose); m() { return [this.#p, $newTarget, $0, $templates]; } 
  static { $expose2(this, {
        "#p": (object, value) => { object.#p = value; },
      }); }
},
      anonymous: (0, () => { _0 = 1; }),
    };
  },
};

const generated_names_mjs_scope$ = generated_names_mjs$.scope({
  $parent: 1,
  $expose: 3,
  $newTarget: 4,
  $0: 5,
  _0: 6,
  $templates: 7,
});
const A$ = generated_names_mjs_scope$.A(null, ["2"], $expose2);
const value$ = A$.prototype;
Object.setPrototypeOf(value$, Object.prototype);
Object.setPrototypeOf(A$, Object);
export default [
  Object.setPrototypeOf($privates($define($stamp({}, A$, [], false), {
    "2": 3,
  }), A$, {
    "#p": 1,
  }), value$),
  generated_names_mjs_scope$.anonymous,
];
