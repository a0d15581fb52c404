const $bind = (target, ...rest) => Function.prototype.bind.call(target, ...rest);
const $error = (Type) => {
  const error = new Type();
  delete error.stack;
  return error;
};
const $expose = (Class, entries) => $inside.set(Class, entries);
const $fulfilled = (value) => new Promise((resolve) => resolve(value));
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

const sees_every_kind_of_place_mjs$ = {
  scope: ({ variable }) => ({
    Box: ($expose) => class Box { #held = "MARK"; read() { return this.#held; } 
  static { $expose(this, {
      "#held": (object, value) => { object.#held = value; },
    }); }
},
    anonymous: (0, () => variable),
  }),
  anonymous() { return () => this; },
};

const sees_every_kind_of_place_mjs_scope$ = sees_every_kind_of_place_mjs$.scope({
  variable: "new",
});
const Box$ = sees_every_kind_of_place_mjs_scope$.Box($expose);
export default [
  $privates($stamp(null, Box$, [], true), Box$, {
    "#held": "new",
  }),
  new Map([
    ["new", "new"],
  ]),
  new Set([
    "new",
  ]),
  $fulfilled("new"),
  Object.defineProperties($bind(Array.of, null, "new"), {
    length: { value: 0, writable: false, enumerable: false, configurable: true },
    name: { value: "bound of", writable: false, enumerable: false, configurable: true },
  }),
  sees_every_kind_of_place_mjs_scope$.anonymous,
  sees_every_kind_of_place_mjs$.anonymous.call("new"),
  Object.defineProperties($error(Error), {
    stack: { value: "Error: x", writable: true, enumerable: false, configurable: true },
    message: { value: "x", writable: true, enumerable: false, configurable: true },
    cause: { value: "new", writable: true, enumerable: false, configurable: true },
  }),
  [
    "new",
  ],
];
