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

const private_on_foreign_objects_mjs$ = {
  Identity: class Identity { constructor(object) { return object; } },
  Stamp: ($parent, $expose) => class Stamp extends $parent { #mark; constructor(object, mark) { if ($expose.restoring) return super(); super(object); this.#mark = mark; } static read(object) { return #mark in object ? object.#mark : "none"; } 
  static { $expose(this, {
    "#mark": (object, value) => { object.#mark = value; },
  }); }
},
  anonymous: (0, () => {}),
  anonymous2: (0, class {}),
};

const Stamp$ = private_on_foreign_objects_mjs$.Stamp(private_on_foreign_objects_mjs$.Identity, $expose);
export default [
  Stamp$,
  [
    $privates($stamp({}, Stamp$, [0,0], true), Stamp$, {
      "#mark": 0,
    }),
    $privates($stamp([], Stamp$, [0,0], true), Stamp$, {
      "#mark": 1,
    }),
    $privates($stamp(private_on_foreign_objects_mjs$.anonymous, Stamp$, [0,0], true), Stamp$, {
      "#mark": 2,
    }),
    $privates($stamp(new Map(), Stamp$, [0,0], true), Stamp$, {
      "#mark": 3,
    }),
    $privates($stamp(new Proxy({}, {}), Stamp$, [0,0], true), Stamp$, {
      "#mark": 4,
    }),
    $privates($stamp(private_on_foreign_objects_mjs$.anonymous2, Stamp$, [0,0], true), Stamp$, {
      "#mark": 5,
    }),
    $privates($stamp(new Date(0), Stamp$, [0,0], true), Stamp$, {
      "#mark": 6,
    }),
    Object.setPrototypeOf($privates($stamp({}, Stamp$, [0,0], true), Stamp$, {
      "#mark": 7,
    }), null),
    {},
  ],
];
