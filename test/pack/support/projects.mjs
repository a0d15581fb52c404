// Small projects on disk, outside the repository so that no installed package can stand in for a missing one.
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { folderIn } from "../../support/folders.mjs";
import { node } from "../../support/round-trip.mjs";

const PACK_ENTRY = fileURLToPath(new URL("pack-entry.mjs", import.meta.url));

/** A folder whose name has a space, a non-ASCII letter and the marks of a glob. */
export const folderWith = (t, files) => folderIn(t, tmpdir(), files, "closurepack é [1] ");

/** The files of a package in `folder`. */
export function packageAt(folder, files, manifest = {}) {
  const name = folder.split("node_modules/").at(-1);
  const all = { "package.json": JSON.stringify({ name, version: "1.0.0", ...manifest }), ...files };
  return Object.fromEntries(Object.entries(all).map(([file, content]) => [`${folder}/${file}`, content]));
}

/** Packs the `handler` of `entry` in a process of its own. */
export async function packIn(cwd, entry, options, env = {}) {
  const { stdout } = await node([PACK_ENTRY, path.join(cwd, entry), JSON.stringify(options)], {
    cwd,
    env: { ...process.env, ...env },
  });
  return JSON.parse(stdout);
}

/** What the handler in a packed folder returns. */
export async function run(cwd, main = "index.mjs") {
  const { stdout } = await node(
    ["-e", `import("./${main}").then(async (m) => console.log(JSON.stringify(await m.handler())))`],
    { cwd },
  );
  return JSON.parse(stdout);
}

/** Packs a project, deletes it, and checks that the output returns what the original did. */
export async function deploy(t, files, { entry = "main.mjs", cwd = ".", ...options } = {}) {
  const project = folderWith(t, { "package.json": "{}", ...files });
  const out = folderWith(t);
  const result = await packIn(path.join(project, cwd), entry, { out, sourceMap: false, ...options });
  if (result.error) throw new Error(result.error.message);
  rmSync(project, { recursive: true });
  t.deepEqual(await run(out, options.format === "cjs" ? "index.cjs" : "index.mjs"), result.original);
  return { ...result, paths: result.files.map((file) => file.path) };
}

/** The error that packing a project gives. */
export async function refusal(t, files, { entry = "main.mjs", env, ...options } = {}) {
  const project = folderWith(t, { "package.json": "{}", ...files });
  return (await packIn(project, entry, { out: "out.zip", sourceMap: false, ...options }, env)).error;
}
