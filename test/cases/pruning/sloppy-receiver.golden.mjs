import module$ from "node:module";

const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});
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
const $plainRequire = (loaded) => {
  const from = (id) => (id.startsWith(".") ? $located(`require("${id}")`) : module$.createRequire(import.meta.url));
  const load = (id) => (Object.hasOwn(loaded, id) ? loaded[id] : from(id)(id));
  return Object.assign(load, { resolve: (id, options) => from(id).resolve(id, options), cache: module$.createRequire(import.meta.url).cache });
};

const [sloppy_receiver_cjs$] = (0, eval)(`[
  {
  scope: ({ require, other: $_other }) => ((run) => ({ ...run.next().value, initialise: (values) => run.next(values) }))(function* () {
    var exports;
    var module;
    const other = $_other;
    const { object } = yield {
      set_exports($value) { exports = $value; },
      set_module($value) { module = $value; },
      viaEval: ($home) => ({ __proto__: $home, viaEval() { return eval("this").hidden; } }).viaEval,
      value: (0, () => [object.viaEval(), new (other.make())()]),
    };
    return;
    let __dirname = void 0;
    let __filename = void 0;
  }()),
  make() { return class { [this.hidden] = 1; }; },
  observe: (0, (read) => read()),
},
]`);

const sloppy_receiver_cjs_scope$ = sloppy_receiver_cjs$.scope({
  require: $plainRequire({}),
  other: {
    hidden: "seen",
    make: sloppy_receiver_cjs$.make,
  },
});
const value$ = sloppy_receiver_cjs_scope$.value;
const object$ = {
  hidden: "seen",
  viaEval: undefined,
};
const viaEval$ = sloppy_receiver_cjs_scope$.viaEval($above(object$));
object$.viaEval = viaEval$;
const exports$ = {
  value: value$,
  observe: sloppy_receiver_cjs$.observe,
};
sloppy_receiver_cjs_scope$.set_module($define($commonjsModule(), {
  exports: exports$,
}));
sloppy_receiver_cjs_scope$.set_exports(exports$);
sloppy_receiver_cjs_scope$.initialise({
  object: object$,
});
export default value$;
