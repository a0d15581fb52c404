import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith, packIn } from "../pack/support/projects.mjs";

export const installed = (file) => fileURLToPath(new URL(`node_modules/${file}`, import.meta.url));

/** Source of a `count(name)` whose state has private fields, a Map and a shared variable, and is 1 when packed. */
export const COUNTER = `
  class Tally {
    #counts = new Map();
    add(name) { this.#counts.set(name, (this.#counts.get(name) ?? 0n) + 1n); return this.#counts.get(name); }
  }
  const tally = new Tally();
  let calls = 0;
  const count = (name) => \`\${name} \${tally.add(name)} of \${++calls}\`;
  count("a");
`;

export function unzipped(t, zip) {
  const folder = folderWith(t);
  execFileSync("unzip", ["-q", zip, "-d", folder]);
  return folder;
}

/** Packs the handler of a project's main.mjs to a zip, and unzips that into an empty folder. */
export async function packed(t, files, options) {
  const project = folderWith(t, { "package.json": "{}", ...files });
  const { out, error } = await packIn(project, "main.mjs", { out: "fn.zip", ...options });
  if (error) throw new Error(error.message);
  return unzipped(t, out);
}

/** Starts a process that lasts as long as the test, with none of this machine's settings or credentials. */
export function start(t, command, args, { env, ...options }) {
  const child = spawn(command, args, {
    stdio: "inherit",
    env: { PATH: path.dirname(process.execPath), ...env },
    ...options,
  });
  t.teardown(() => child.kill("SIGKILL"));
  return child;
}

/** Listens on loopback for as long as the test lasts, and gives `host:port`. */
export async function listen(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.teardown(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}
