const $collect = (collection, { prototype: { set, add } }, entries) => {
  for (const entry of entries) set ? set.apply(collection, entry) : add.call(collection, entry);
  return collection;
};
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

const private_cycles_mjs$ = {
  Link: ($expose) => class Link { static #first; #next; constructor() { if ($expose.restoring) return; Link.#first ??= this; } join(next) { this.#next = next; return this; } get next() { return this.#next; } static get first() { return Link.#first; } 
  static { $expose(this, {
    "#first": (object, value) => { object.#first = value; },
    "#next": (object, value) => { object.#next = value; },
  }); }
},
};

const Link$ = private_cycles_mjs$.Link($expose);
const value$ = Link$.prototype;
const value$2 = new Map();
const value$3 = $stamp(null, Link$, [], true);
const value$4 = $stamp(null, Link$, [], true);
$privates(Link$, Link$, {
  "#first": value$4,
});
$collect(value$2, Map, [
  [value$4, value$3],
]);
$privates(value$3, Link$, {
  "#next": value$2,
});
Object.freeze($privates(value$4, Link$, {
  "#next": value$3,
}));
export default value$4;
