const $located = (what) => {
  throw Object.assign(new Error(`${what} depends on a source file that was not deployed`), { code: "MODULE_NOT_FOUND" });
};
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
const $plainImport = (loaded) => async (id, options) =>
  Object.hasOwn(loaded, id) ? loaded[id] : import(/^\./.test(id) ? $located(`import("${id}")`) : id, options);

const dynamic_mjs$ = {
  scope: ({ n }) => ({
    link_n: { read: () => n, get value() { return n; }, set value($value) { n = $value; } },
    up: () => ++n,
  }),
};

const dynamic_import_of_loaded_module$ = {
  scope: ({ "import()": $import, up }) => ({
    value: async () => [up(), (await $import("./modules/dynamic.mjs")).n, (await $import("./modules/dynamic.mjs")) === (await $import("./modules/dynamic.mjs"))],
  }),
};

const dynamic_mjs_scope$ = dynamic_mjs$.scope({
  n: 0,
});
const up$ = dynamic_mjs_scope$.up;
export default dynamic_import_of_loaded_module$.scope({
  "import()": $plainImport({
    "./modules/dynamic.mjs": $namespace({
      n: 0,
      up: up$,
    }, {
      n: dynamic_mjs_scope$.link_n,
    }, true),
  }),
  up: up$,
}).value;
