import module$ from "node:module";

const $located = (what) => {
  throw Object.assign(new Error(`${what} depends on a source file that was not deployed`), { code: "MODULE_NOT_FOUND" });
};
const $plainRequire = (loaded) => {
  const from = (id) => (id.startsWith(".") ? $located(`require("${id}")`) : module$.createRequire(import.meta.url));
  const load = (id) => (Object.hasOwn(loaded, id) ? loaded[id] : from(id)(id));
  return Object.assign(load, { resolve: (id, options) => from(id).resolve(id, options), cache: module$.createRequire(import.meta.url).cache });
};

const index_js$ = {
  scope: ({ state }) => ({
    read: (0, () => state.mode),
  }),
};

const index_js$2 = {
  scope: ({ require }) => ({
    describe: (0, () => require("backend").read()),
  }),
};

const configured_behind_lazy_require_m$ = {
  scope: ({ describe }) => ({
    value: () => describe(),
  }),
};

const state$ = {
  mode: "configured",
};
export default configured_behind_lazy_require_m$.scope({
  describe: index_js$2.scope({
    require: $plainRequire({
      backend: {
        state: state$,
        read: index_js$.scope({
          state: state$,
        }).read,
      },
    }),
  }).describe,
}).value;
