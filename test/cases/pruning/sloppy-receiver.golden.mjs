import module$ from "node:module";
import path$ from "node:path";
import url$ from "node:url";
import fs$ from "node:fs";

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
const $path = ([file, ...packages], end = "") => {
  let directory = path$.dirname(url$.fileURLToPath(import.meta.url));
  for (const name of packages) {
    const folders = module$.createRequire(path$.join(directory, "index.js")).resolve.paths(`${name}/`);
    const found = folders.map((folder) => path$.join(folder, name)).find(fs$.existsSync);
    directory = fs$.realpathSync(found ?? $located(`${name}/${file}`));
  }
  return path$.join(directory, file, end);
};
const $require = (loaded, place) => {
  const from = (id) => {
    if (place && !module$.isBuiltin(id)) return module$.createRequire($path(place));
    return id.startsWith(".") ? $located(`require("${id}")`) : module$.createRequire(import.meta.url);
  };
  const load = (id) => {
    if (id && Object.hasOwn(loaded, id)) return loaded[id];
    if (!id.startsWith(".") || !loaded[""]) return from(id)(id);
    // A file that requires this module back must get the copy, not the installed one.
    const [{ cache }, file] = [module$.createRequire(import.meta.url), $path(place)];
    const installed = cache[file];
    cache[file] = { id: file, filename: file, loaded: true, exports: loaded[""] };
    try {
      return from(id)(id);
    } finally {
      if (installed) cache[file] = installed;
      else delete cache[file];
    }
  };
  const resolve = (id, options) => from(id).resolve(id, options);
  return Object.defineProperty(Object.assign(load, { resolve }), "cache", { get: () => module$.createRequire(import.meta.url).cache });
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
  require: $require({}),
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
