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

const namespace_rejects_changes_mjs$ = {
  scope: () => {
    var own;
    return {
      set_own($value) { own = $value; },
      value: () => own,
      observe: (get) => {
  const changes = [{}, { value: get().value }, { value: undefined }, { enumerable: false }, { configurable: true }, { writable: false }, { get() {} }];
  return changes.map((change) => Reflect.defineProperty(get(), "value", change));
},
    };
  },
};

const namespace_rejects_changes_mjs_scope$ = namespace_rejects_changes_mjs$.scope();
const value$ = namespace_rejects_changes_mjs_scope$.value;
namespace_rejects_changes_mjs_scope$.set_own($namespace({
  observe: namespace_rejects_changes_mjs_scope$.observe,
  value: value$,
}, {}, true));
export default value$;
