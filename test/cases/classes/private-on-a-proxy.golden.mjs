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
const $stampableProxy = (target, handler) => new Proxy(target, new Proxy({}, {
  get(_, name) {
    if ($expose.restoring) return name === "defineProperty" ? () => true : undefined;
    const trap = handler[name];
    return trap && ((...args) => Reflect.apply(trap, handler, args));
  },
}));

const private_on_a_proxy_mjs$ = {
  scope: ({ log }) => ({
    Model: class Model {
  constructor() {
    return new Proxy(this, {
      defineProperty: (target, key, descriptor) => (log.push(key), Reflect.defineProperty(target, key, descriptor)),
      ownKeys: (target) => (log.push("keys"), Reflect.ownKeys(target)),
    });
  }
},
    defineProperty: (target, key, descriptor) => (log.push(key), Reflect.defineProperty(target, key, descriptor)),
    ownKeys: (target) => (log.push("keys"), Reflect.ownKeys(target)),
    User: ($parent, $expose) => class User extends $parent {
  name = $expose.restoring ? void 0 : ("".concat("nobody"));
  #visits = 0;
  role = "guest";
  

  static { $expose(this, {
      "#visits": (object, value) => { object.#visits = value; },
      visit: (user) => ++user.#visits,
    }); }
},
  }),
};

const log$ = [];
const private_on_a_proxy_mjs_scope$ = private_on_a_proxy_mjs$.scope({
  log: log$,
});
const User$ = private_on_a_proxy_mjs_scope$.User(private_on_a_proxy_mjs_scope$.Model, $expose);
const visit$ = $inside.get(User$).visit;
$define(User$, {
  visit: visit$,
});
export default {
  log: log$,
  user: $privates($stamp($stampableProxy({
    __proto__: User$.prototype,
    name: "ada",
    role: "admin",
  }, {
    defineProperty: private_on_a_proxy_mjs_scope$.defineProperty,
    ownKeys: private_on_a_proxy_mjs_scope$.ownKeys,
  }), User$, [], false), User$, {
    "#visits": 1,
  }),
  User: User$,
};
