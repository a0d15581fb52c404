import module$ from "node:module";
import path$ from "node:path";
import url$ from "node:url";
import fs$ from "node:fs";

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

const lazy_require_cjs$ = {
  scope: ({ require }) => () => [require("lazy").answer, require("node:path").posix.join("a", "b"), typeof require.resolve],
};

export default lazy_require_cjs$.scope({
  require: $require({}),
});
