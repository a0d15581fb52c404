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

const parent_holds_child_mjs$ = {
  scope: () => {
    var Child;
    return {
      set_Child($value) { Child = $value; },
      Parent: ($expose) => class Parent {  #id = 1; id() { return this.#id; } make() { return new Child(); } 
  static { $expose(this, {
        "#id": (object, value) => { object.#id = value; },
      }); }
},
    };
  },
  Child: ($parent) => class Child extends $parent {  },
};

const parent_holds_child_mjs_scope$ = parent_holds_child_mjs$.scope();
const Parent$ = parent_holds_child_mjs_scope$.Parent($expose);
const Child$ = parent_holds_child_mjs$.Child(Parent$);
const prototype$ = Child$.prototype;
const item$ = $stamp(null, Parent$, [], true);
const children$ = [
  Child$,
  item$,
];
Object.setPrototypeOf($privates(item$, Parent$, {
  "#id": 1,
}), prototype$);
$define(Child$, {
  only: item$,
});
$define(Parent$, {
  children: children$,
});
parent_holds_child_mjs_scope$.set_Child(Child$);
export default Parent$;
