const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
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

const brand_with_no_way_in_mjs$ = {
  Given: class Given { constructor(object) { return object; } },
  scope: () => {
    var Marked;
    var marked;
    return {
      set_Marked($value) { Marked = $value; },
      set_marked($value) { marked = $value; },
      Marked: ($parent, $expose) => class Marked extends $parent { set #mark(_) {} 
  static { $expose(this, {}); }
},
      value: (object = marked) => new Marked(object) === object,
    };
  },
};

const brand_with_no_way_in_mjs_scope$ = brand_with_no_way_in_mjs$.scope();
const Marked$ = brand_with_no_way_in_mjs_scope$.Marked(brand_with_no_way_in_mjs$.Given, $expose);
brand_with_no_way_in_mjs_scope$.set_marked($stamp({}, Marked$, [], true));
brand_with_no_way_in_mjs_scope$.set_Marked(Marked$);
export default brand_with_no_way_in_mjs_scope$.value;
