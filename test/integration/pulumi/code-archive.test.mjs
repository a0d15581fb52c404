import { cpSync, existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as pulumi from "@pulumi/pulumi";
import test from "ava";
import { codeArchive } from "closurepack/pulumi";
import ms from "ms";
import { run, scratch } from "../support.mjs";
import { Bucket, mockEngine } from "./support.mjs";

/** Lays the archive out as the engine would, far from any installed package. */
async function unpack(t, archive) {
  const directory = scratch(t, {}, tmpdir());
  for (const [name, asset] of Object.entries(await archive.assets)) {
    cpSync(await asset.path, path.join(directory, name), { recursive: true });
  }
  return directory;
}

const CALL = ["--input-type=module", "-e", 'import { handler } from "./index.mjs"; console.log(handler());'];

test.beforeEach(async (t) => {
  t.context.registered = await mockEngine();
  pulumi.runtime.setAllConfig({ "shop:keep": "2h", "shop:password": "hunter2" }, ["shop:password"]);
});

test("the archive reaches the engine as a function's code, and runs on its own", async (t) => {
  const [bucket, config] = [new Bucket("uploads"), new pulumi.Config()];
  const code = codeArchive(() => `${bucket.id.get()} ${ms(config.require("keep"))}`);
  await new pulumi.CustomResource("test:compute:Function", "function", { code }).urn.promise();
  t.true((await code) instanceof pulumi.asset.AssetArchive);
  const sent = t.context.registered.find(({ name }) => name === "function").inputs.code;
  const cwd = await unpack(t, sent);
  t.is(await run(CALL, { cwd }), "uploads-id 7200000\n");
  t.false(existsSync(path.join(cwd, "node_modules/@pulumi")));
});

test("a secret is refused unless it is allowed", async (t) => {
  const password = pulumi.secret("hunter2");
  await t.throwsAsync(
    codeArchive(() => password.get()),
    { code: "secret" },
  );
  const cwd = await unpack(t, await codeArchive(() => password.get(), { allowSecrets: true }));
  t.is(await run(CALL, { cwd }), "hunter2\n");
});

test("a copy of the SDK's code brings no configuration", async (t) => {
  const cwd = await unpack(t, await codeArchive(() => pulumi.getStack()));
  t.notRegex(readFileSync(path.join(cwd, "index.mjs"), "utf8"), /hunter2/);
  t.is(await run(CALL, { cwd, env: { PULUMI_NODEJS_STACK: "there" } }), "there\n");
});

test("the files are removed when the program exits", async (t) => {
  const main = `
    import { codeArchive } from "closurepack/pulumi";
    const { assets } = await codeArchive(() => 1);
    process.stdout.write(await (await assets)["index.mjs"].path);`;
  const file = await run(["main.mjs"], { cwd: scratch(t, { "main.mjs": main }) });
  t.true(path.isAbsolute(file));
  t.false(existsSync(file));
});
