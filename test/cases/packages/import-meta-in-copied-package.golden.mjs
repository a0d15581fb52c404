import url$ from "node:url";
import module$ from "node:module";
import path$ from "node:path";
import fs$ from "node:fs";

const $importMeta = (place) => {
  let meta;
  const make = (filename) => {
    const url = url$.pathToFileURL(filename).href;
    const resolve = (id) => (id.startsWith(".") ? new URL(id, url) : url$.pathToFileURL(module$.createRequire(url).resolve(id))).href;
    return { dirname: path$.dirname(filename), filename, resolve: (id) => (id.startsWith("node:") ? id : resolve(id)), url };
  };
  return { read: () => (meta ??= { __proto__: null, ...(place !== undefined && make($path(place ?? $located("import.meta")))) }) };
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

const index_js$ = {
  scope: ({ "import.meta": $importMeta, readFileSync }) => ({
    read: () => JSON.parse(readFileSync(new URL("package.json", $importMeta.read().url), "utf8")).name,
  }),
};

export default index_js$.scope({
  "import.meta": $importMeta([
    "index.js",
    "with-url",
  ]),
  readFileSync: fs$.readFileSync,
}).read;
