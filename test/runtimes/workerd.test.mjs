import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import test from "ava";
import { packageAt } from "../pack/support/projects.mjs";
import { COUNTER, installed, packed, start } from "./support.mjs";

const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [(name = "main", worker = (
    modules = [(name = "index.mjs", esModule = embed "index.mjs")],
    compatibilityDate = "2025-06-01",
  ))],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`;

test("a worker with sloppy code and a copied package serves requests", async (t) => {
  const files = {
    "main.mjs": `import label from "label"; ${COUNTER}
      export const handler = { fetch: (request) => new Response(label(count(new URL(request.url).pathname[1]))) };`,
    ...packageAt("node_modules/label", {
      "index.js": `module.exports = function (text) { return (this === globalThis ? "sloppy " : "strict ") + text; };`,
    }),
  };
  const cwd = await packed(t, files, { exportName: "default", inline: ["label"] });
  writeFileSync(path.join(cwd, "config.capnp"), CONFIG);
  const stdio = ["ignore", "inherit", "inherit", "pipe"];
  const workerd = start(t, installed(".bin/workerd"), ["serve", "config.capnp", "--control-fd=3"], { cwd, stdio });
  const { port } = JSON.parse(await once(createInterface(workerd.stdio[3]), "line"));
  const ask = async (name) => (await fetch(`http://127.0.0.1:${port}/${name}`)).text();
  t.deepEqual([await ask("a"), await ask("b")], ["sloppy a 2 of 2", "sloppy b 1 of 3"]);
});
