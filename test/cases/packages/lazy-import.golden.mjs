const $located = (what) => {
  throw Object.assign(new Error(`${what} depends on a source file that was not deployed`), { code: "MODULE_NOT_FOUND" });
};
const $plainImport = (loaded) => async (id, options) =>
  Object.hasOwn(loaded, id) ? loaded[id] : import(/^\./.test(id) ? $located(`import("${id}")`) : id, options);

const lazy_import_mjs$ = {
  scope: ({ "import()": $import }) => ({
    value: async () => [(await $import("lazy-module")).answer, (await $import("node:path")).posix.sep],
  }),
};

export default lazy_import_mjs$.scope({
  "import()": $plainImport({}),
}).value;
