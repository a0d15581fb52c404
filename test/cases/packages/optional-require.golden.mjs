import module$ from "node:module";

const $located = (what) => {
  throw Object.assign(new Error(`${what} depends on a source file that was not deployed`), { code: "MODULE_NOT_FOUND" });
};
const $plainRequire = (loaded) => {
  const from = (id) => (id.startsWith(".") ? $located(`require("${id}")`) : module$.createRequire(import.meta.url));
  const load = (id) => (Object.hasOwn(loaded, id) ? loaded[id] : from(id)(id));
  return Object.assign(load, { resolve: (id, options) => from(id).resolve(id, options), cache: module$.createRequire(import.meta.url).cache });
};

const optional_require_cjs$ = {
  scope: ({ require }) => ({
    value: (0, () => { try { return require("not-installed"); } catch (error) { return error.code; } }),
  }),
};

export default optional_require_cjs$.scope({
  require: $plainRequire({}),
}).value;
