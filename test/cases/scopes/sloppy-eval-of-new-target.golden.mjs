import module$ from "node:module";

const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();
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

const [sloppy_eval_of_new_target_cjs$] = (0, eval)(`[
  {
  scope: ({ require, scriptCount }) => {
    var exports;
    var module;
    function Maker() { this.run = (code) => eval(code); }
    return {
      set_exports($value) { exports = $value; },
      set_module($value) { module = $value; },
      Maker,
      MakerScope: () => ({
        run($newTarget, $arguments) { return ((arguments) => (code) => eval(((code) => {
  if (typeof code !== "string") return code;
  const pattern = /\\bnew\\s*\\.\\s*target\\b/g;
  return code.replace(pattern, (text, at) => {
    try { (0, eval)("() => {" + code.replace(pattern, (each, index) => (index === at ? each : "_")) + "\\n}"); } catch { return "$newTarget"; }
    return text;
  });
})((code))))($arguments); },
      }),
    };
    let __dirname = void 0;
    let __filename = void 0;
  },
  observe: (0, ({ Maker, made }) => [made.run("new.target") === Maker, made.run("this") === made, made.run("var a = 010; a")]),
},
]`);

const sloppy_eval_of_new_target_cjs_scope$ = sloppy_eval_of_new_target_cjs$.scope({
  require: $plainRequire({}),
  scriptCount: 2,
});
const Maker$ = sloppy_eval_of_new_target_cjs_scope$.Maker;
const made$ = {
  __proto__: Maker$.prototype,
  run: undefined,
};
const run$ = sloppy_eval_of_new_target_cjs_scope$.MakerScope().run.call(made$, Maker$, Object.defineProperties($arguments(false), {
  length: { value: 0, writable: true, enumerable: false, configurable: true },
  callee: { value: Maker$, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
}));
made$.run = run$;
const value$ = {
  Maker: Maker$,
  made: made$,
};
const exports$ = {
  value: value$,
  observe: sloppy_eval_of_new_target_cjs$.observe,
};
sloppy_eval_of_new_target_cjs_scope$.set_module($define($commonjsModule(), {
  exports: exports$,
}));
sloppy_eval_of_new_target_cjs_scope$.set_exports(exports$);
export default value$;
