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

const computed_keys_in_parameters_mjs$ = {
  scope: ({ KEY, SECRET }) => ({
    makeAccountScope: (total) => ({
      anonymous: (0, ({ [KEY]: amount = 1 }) => (total += amount)),
      anonymous2: (0, () => total),
    }),
    Vault: ($expose) => class Vault {
  #held;
  open = ({ [SECRET]: guess, [Symbol.toStringTag]: tag }) => [guess === this.#held, tag];
  constructor({ [SECRET]: held }) { if ($expose.restoring) return; this.#held = held; }

  static { $expose(this, {
      "#held": (object, value) => { object.#held = value; },
      open() { return ({ open: ({ [SECRET]: guess, [Symbol.toStringTag]: tag }) => [guess === this.#held, tag] }).open; },
    }); }
},
  }),
};

const SECRET$ = Symbol("secret");
const computed_keys_in_parameters_mjs_scope$ = computed_keys_in_parameters_mjs$.scope({
  KEY: "amount",
  SECRET: SECRET$,
});
const inner_scope$ = computed_keys_in_parameters_mjs_scope$.makeAccountScope(0);
const inner_scope$2 = computed_keys_in_parameters_mjs_scope$.makeAccountScope(0);
const Vault$ = computed_keys_in_parameters_mjs_scope$.Vault($expose);
const vault$ = $stamp(null, Vault$, [{}], true);
const open$ = $inside.get(Vault$).open.call(vault$);
$privates($define(vault$, {
  open: open$,
}), Vault$, {
  "#held": 7,
});
export default {
  SECRET: SECRET$,
  accounts: [
    [
      inner_scope$.anonymous,
      inner_scope$.anonymous2,
    ],
    [
      inner_scope$2.anonymous,
      inner_scope$2.anonymous2,
    ],
  ],
  vault: vault$,
};
