import url$ from "node:url";
import path$ from "node:path";
import module$ from "node:module";
import fs$ from "node:fs";

const $dynamicImport = (loaded, place) => async (specifier, options) => {
  const id = `${specifier}`;
  if (Object.hasOwn(loaded, id)) return loaded[id];
  if (id.startsWith(".")) return import(new URL(id, $pathUrl(place ?? $located(`import("${id}")`))).href, options);
  return import(id, options).catch((error) => {
    if (!place || !/^ERR_(MODULE_NOT_FOUND|PACKAGE_IMPORT_NOT_DEFINED)$/.test(error.code)) throw error;
    return import(url$.pathToFileURL(module$.createRequire($path(place)).resolve(id)).href, options);
  });
};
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
const $pathUrl = (place, end) => url$.pathToFileURL($path(place, end)).href;

const lazy_import_mjs$ = {
  scope: ({ "import()": $import }) => ({
    value: async () => [(await $import("lazy-module")).answer, (await $import("node:path")).posix.sep],
  }),
};

export default lazy_import_mjs$.scope({
  "import()": $dynamicImport({}, undefined),
}).value;
