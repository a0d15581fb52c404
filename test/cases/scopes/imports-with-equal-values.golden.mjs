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

const equal_mjs$ = {
  scope: ({ b }) => ({
    link_b: { read: () => b, get value() { return b; }, set value($value) { b = $value; } },
    upB: () => ++b,
  }),
};

const imports_with_equal_values_mjs$ = {
  scope: ({ b, a, upB, all }) => ({
    value: () => [upB(), a.read(), b, all.a, all.b],
  }),
};

const equal_mjs_scope$ = equal_mjs$.scope({
  b: 0,
});
const value$ = equal_mjs_scope$.link_b;
export default imports_with_equal_values_mjs$.scope({
  b: 0,
  a: value$,
  upB: equal_mjs_scope$.upB,
  all: $namespace({
    a: 0,
    b: 0,
  }, {
    b: value$,
  }),
}).value;
