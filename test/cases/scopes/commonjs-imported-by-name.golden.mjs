const $commonjsModule = () => {
  const module = { exports: undefined, loaded: true };
  for (const key of ["id", "filename", "path", "paths", "children", "parent", "require"]) {
    Object.defineProperty(module, key, { get: () => $located(`module.${key}`) });
  }
  return module;
};
const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
const $located = (what) => {
  throw Object.assign(new Error(`${what} depends on a source file that was not deployed`), { code: "MODULE_NOT_FOUND" });
};

const compiled_cjs$ = {
  scope: () => {
    var exports;
    var module;
    return {
      set_exports($value) { exports = $value; },
      set_module($value) { module = $value; },
      up: (0, () => ++exports.count),
      replace: (0, () => { module.exports = { replaced: true }; return module.exports; }),
    };
  },
};

const commonjs_imported_by_name_mjs$ = {
  scope: ({ compiled, count, up, replace }) => ({
    value: () => [up(), count, compiled.count, replace(), compiled.replaced],
  }),
};

const compiled_cjs_scope$ = compiled_cjs$.scope();
const up$ = compiled_cjs_scope$.up;
const replace$ = compiled_cjs_scope$.replace;
const compiled$ = Object.defineProperties({}, {
  __esModule: { value: true, writable: false, enumerable: false, configurable: false },
  count: { value: 0, writable: true, enumerable: true, configurable: true },
  up: { value: up$, writable: true, enumerable: true, configurable: true },
  replace: { value: replace$, writable: true, enumerable: true, configurable: true },
});
compiled_cjs_scope$.set_exports(compiled$);
compiled_cjs_scope$.set_module($define($commonjsModule(), {
  exports: compiled$,
}));
export default commonjs_imported_by_name_mjs$.scope({
  compiled: compiled$,
  count: 0,
  up: up$,
  replace: replace$,
}).value;
