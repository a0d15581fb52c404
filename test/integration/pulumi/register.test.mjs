import "closurepack/pulumi/register";
import { cpSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import * as pulumi from "@pulumi/pulumi";
import test from "ava";
import { serializeFunction } from "closurepack/pulumi";
import { here, run, scratch } from "../support.mjs";
import { Bucket, evaluate, mockEngine } from "./support.mjs";

const require = createRequire(import.meta.url);

test("every export of serializeFunction is replaced", (t) => {
  t.is(pulumi.runtime.serializeFunction, serializeFunction);
  t.is(require("@pulumi/pulumi/runtime").serializeFunction, serializeFunction);
  t.is(require("@pulumi/pulumi/runtime/closure/serializeClosure").serializeFunction, serializeFunction);
});

/** Has private fields and a Map, which Pulumi's own serializer cannot restore. */
class TicketProvider {
  #issued = new Map([["first", 1]]);
  #prefix;
  constructor(prefix) {
    this.#prefix = prefix;
  }
  async create({ title }) {
    this.#issued.set(title, this.#issued.size + 1);
    return { id: `${this.#prefix.get()}/${this.#issued.get(title)}`, outs: { title } };
  }
}

/** What the engine gets as the provider of a dynamic resource. */
async function deployTicket(prefixOf) {
  const registered = await mockEngine();
  const ticket = new pulumi.dynamic.Resource(new TicketProvider(prefixOf()), "ticket", { title: "second" });
  await ticket.urn.promise();
  return registered.find(({ name }) => name === "ticket").inputs.__provider;
}

test("a dynamic provider's text loads and works", async (t) => {
  const text = await deployTicket(() => new Bucket("tickets").id);
  // As the SDK's provider host loads it.
  const host = `exports.handler = () => require("require-from-string")(${JSON.stringify(text)}).handler();`;
  const created = await evaluate(t, host, 'handler().create({ title: "second" })', { withPackages: true });
  t.deepEqual(created, { id: "tickets-id/2", outs: { title: "second" } });
});

test("a dynamic provider that holds a secret reaches the engine as a secret", async (t) => {
  const provider = await deployTicket(() => pulumi.secret("hunter2"));
  t.true(pulumi.runtime.isRpcSecret(provider));
  t.like(await evaluate(t, provider.value, 'handler().create({ title: "x" })'), { id: "hunter2/2" });
});

test("a CommonJS program can register after it has loaded the SDK", async (t) => {
  const main = `
    const pulumi = require("@pulumi/pulumi");
    require("closurepack/pulumi/register");
    const sizes = new Map([["a", 1]]);
    pulumi.runtime.serializeFunction(() => sizes.get("a")).then(({ text }) => console.log(text));`;
  const cwd = scratch(t, { "main.cjs": main });
  // The flag selects the CommonJS build.
  for (const flags of [[], ["--no-experimental-require-module"]]) {
    t.is(await evaluate(t, await run([...flags, "main.cjs"], { cwd })), 1);
  }
});

/** Registers in a project whose SDK consists of the given files. */
function registerWith(t, sdk) {
  const files = Object.entries(sdk).map(([name, text]) => [`node_modules/@pulumi/pulumi/${name}`, text]);
  const cwd = scratch(t, Object.fromEntries(files), tmpdir());
  cpSync(path.join(here, "node_modules/closurepack"), path.join(cwd, "node_modules/closurepack"), { recursive: true });
  for (const name of ["acorn", "resolve.exports"]) {
    symlinkSync(path.join(here, "node_modules", name), path.join(cwd, "node_modules", name), "junction");
  }
  return run(["--input-type=module", "-e", 'import "closurepack/pulumi/register"'], { cwd });
}

const MINIMAL_SDK = {
  "package.json": '{ "version": "9.9.9" }',
  "index.js": "",
  "dynamic/index.js": 'exports.serialize = (f) => require("../runtime").serializeFunction(f);',
  "runtime/index.js": "exports.serializeFunction = () => {};",
  "runtime/closure/serializeClosure.js": "exports.serializeFunction = () => {};",
};

test("an SDK that cannot be patched fails clearly", async (t) => {
  await registerWith(t, MINIMAL_SDK);
  const fails = (sdk, problem) =>
    t.throwsAsync(registerWith(t, sdk), {
      message: new RegExp(`cannot register with @pulumi/pulumi 9.9.9: ${problem}`),
    });
  const { "runtime/closure/serializeClosure.js": _, ...withoutModule } = MINIMAL_SDK;
  await fails(withoutModule, "it lacks one of the modules");
  await fails({ ...MINIMAL_SDK, "runtime/index.js": "" }, "it does not export");
  await fails(
    { ...MINIMAL_SDK, "runtime/index.js": "module.exports = Object.freeze({ serializeFunction() {} });" },
    "its .* is read-only",
  );
  await fails({ ...MINIMAL_SDK, "dynamic/index.js": "" }, "its dynamic providers");
});

test("a missing SDK fails clearly", async (t) => {
  await t.throwsAsync(registerWith(t, {}), { message: /cannot find @pulumi\/pulumi/ });
});
