const $plainImport = (loaded) => async (id, options) => (Object.hasOwn(loaded, id) ? loaded[id] : import(id, options));

const lazy_import_mjs$ = {
  scope: ({ "import()": $import }) => ({ value: async () => [(await $import("lazy-module")).answer, (await $import("node:path")).posix.sep] }).value,
};

export default lazy_import_mjs$.scope({
  "import()": $plainImport({}),
});
