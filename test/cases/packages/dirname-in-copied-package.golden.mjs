import path$ from "node:path";
import url$ from "node:url";
import module$ from "node:module";
import fs$ from "node:fs";

const $lazyPath = (name, place) => ({ read: () => $path(place ?? $located(name)) });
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
  scope: ({ __dirname, readFileSync }) => ({
    read: (0, () => readFileSync(`${__dirname.read()}/data.txt`, "utf8")),
  }),
};

export default index_js$.scope({
  __dirname: $lazyPath("__dirname", [
    "",
    "with-files",
  ]),
  readFileSync: fs$.readFileSync,
}).read;
