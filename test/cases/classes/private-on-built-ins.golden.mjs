const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};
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

const private_on_built_ins_mjs$ = {
  taggedScope: (Base) => ({
    anonymous: ($parent, $expose) => class extends $parent { #tag = $expose.restoring ? void 0 : (Base.name); get tag() { return this.#tag; } 
  static { $expose(this, {
      "#tag": (object, value) => { object.#tag = value; },
    }); }
},
  }),
};

const eval$ = {
  anonymous: function (
) {
return 1
},
};

const constructor$ = private_on_built_ins_mjs$.taggedScope(Error).anonymous(Error, $expose);
const constructor$2 = private_on_built_ins_mjs$.taggedScope(Map).anonymous(Map, $expose);
const constructor$3 = private_on_built_ins_mjs$.taggedScope(Array).anonymous(Array, $expose);
const constructor$4 = private_on_built_ins_mjs$.taggedScope(Uint8Array).anonymous(Uint8Array, $expose);
const constructor$5 = private_on_built_ins_mjs$.taggedScope(Function).anonymous(Function, $expose);
const constructor$6 = private_on_built_ins_mjs$.taggedScope(Promise).anonymous(Promise, $expose);
export default [
  Object.setPrototypeOf($privates(Object.defineProperties($stamp($error(Error), constructor$, [], true), {
    stack: { value: "Error: e", writable: true, enumerable: false, configurable: true },
    message: { value: "e", writable: true, enumerable: false, configurable: true },
  }), constructor$, {
    "#tag": "Error",
  }), constructor$.prototype),
  Object.setPrototypeOf($privates($stamp(new Map([
    [1, 2],
  ]), constructor$2, [], true), constructor$2, {
    "#tag": "Map",
  }), constructor$2.prototype),
  Object.setPrototypeOf($privates($stamp([
    1,
    2,
  ], constructor$3, [], true), constructor$3, {
    "#tag": "Array",
  }), constructor$3.prototype),
  Object.setPrototypeOf($privates($stamp(new Uint8Array($buffer("AA=="), 0, 1), constructor$4, [], true), constructor$4, {
    "#tag": "Uint8Array",
  }), constructor$4.prototype),
  Object.setPrototypeOf($privates($stamp(eval$.anonymous, constructor$5, [], true), constructor$5, {
    "#tag": "Function",
  }), constructor$5.prototype),
  Object.setPrototypeOf($privates($stamp($fulfilled(1), constructor$6, [], true), constructor$6, {
    "#tag": "Promise",
  }), constructor$6.prototype),
];
