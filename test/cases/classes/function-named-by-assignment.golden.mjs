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

const function_named_by_assignment_mjs$ = {
  scope: ({ handler }) => ({
    A: ($expose) => class A { static #f; #g = $expose.restoring ? void 0 : { "#g": class {} }["#g"];  g() { return this.#g; } 
  static { $expose(this, {
      "#f": (object, value) => { object.#f = value; },
      "#g": (object, value) => { object.#g = value; },
      f: () => A.#f,
    }); }
},
    anonymous: (0, () => (handler = () => {}).name),
  }),
  handler: function () {},
  anonymous: ({ "#f": () => {} })["#f"],
  anonymous2: ({ "#g": class {} })["#g"],
};

const handler$ = function_named_by_assignment_mjs$.handler;
const function_named_by_assignment_mjs_scope$ = function_named_by_assignment_mjs$.scope({
  handler: handler$,
});
const A$ = function_named_by_assignment_mjs_scope$.A($expose);
const f$ = $inside.get(A$).f;
$privates($define(A$, {
  f: f$,
}), A$, {
  "#f": function_named_by_assignment_mjs$.anonymous,
});
export default [
  handler$,
  function_named_by_assignment_mjs_scope$.anonymous,
  A$,
  $privates($stamp(null, A$, [], true), A$, {
    "#g": function_named_by_assignment_mjs$.anonymous2,
  }),
];
