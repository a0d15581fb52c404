const $namespace = (values, links, isWhole) => {
  const read = (key) => (Object.hasOwn(links, key) ? links[key].read() : values[key]);
  const target = Object.create(null, { [Symbol.toStringTag]: { value: "Module" } });
  for (const key of Object.keys(values)) {
    const get = Object.hasOwn(links, key) ? () => links[key].read() : () => values[key];
    Object.defineProperty(target, key, isWhole ? { value: values[key], writable: true, enumerable: true } : { get, enumerable: true });
  }
  if (!isWhole) return Object.preventExtensions(target);
  const current = (key) => (typeof key === "string" && key in target && (target[key] = read(key)), target);
  return new Proxy(Object.preventExtensions(target), {
    get: (_, key) => current(key)[key],
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current(key), key),
    defineProperty: (_, key, wanted) => {
      const actual = Reflect.getOwnPropertyDescriptor(current(key), key);
      return !!actual && Object.keys(wanted).every((part) => part in actual && Object.is(wanted[part], actual[part]));
    },
    set: () => false,
  });
};

const tally_mjs$ = {
  scope: ({ total }) => ({
    link_total: { read: () => total, get value() { return total; }, set value($value) { total = $value; } },
    add: function add() { total++; },
  }),
};

const tally_mjs_scope$ = tally_mjs$.scope({
  total: 0,
});
const value$ = tally_mjs_scope$.link_total;
export default $namespace({
  "9": 0,
  "10": 0,
  add: tally_mjs_scope$.add,
  total: 0,
}, {
  "9": value$,
  "10": value$,
  total: value$,
}, true);
