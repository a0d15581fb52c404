import * as pulumi from "@pulumi/pulumi";
import test from "ava";
import { serializeFunction } from "closurepack/pulumi";
import { evaluate, mockEngine } from "./support.mjs";

// The source of `Config` itself mentions the words "key", "name" and "value".
const SECRETS = {
  "shop:password": "hunter2",
  "shop:key": "s3cret-k",
  "shop:name": "s3cret-n",
  "shop:value": "s3cret-v",
};
const PLAIN = { "shop:title": "Teas", "shop:limits": '{"max":3}', "cloud:region": "far-north" };

test.beforeEach(async () => {
  await mockEngine();
  pulumi.runtime.setAllConfig({ ...SECRETS, ...PLAIN }, Object.keys(SECRETS));
});

test("a captured Config works without the SDK, and brings no secret or other namespace", async (t) => {
  const config = new pulumi.Config();
  const func = (key) => [config.require("title"), config.getObject("limits").max, config.get(key) ?? "unset"];
  for (const allowSecrets of [false, true]) {
    const { text, containsSecrets } = await serializeFunction(func, { allowSecrets });
    t.false(containsSecrets);
    t.notRegex(text, /hunter2|s3cret|far-north/);
    t.deepEqual(await evaluate(t, text, 'handler("other")'), ["Teas", 3, "unset"]);
    t.regex((await evaluate(t, text, 'handler("password")')).thrown, /'shop:password' was left out/);
  }
});

test("a Config can be made at run time", async (t) => {
  const { text } = await serializeFunction(() => [
    new pulumi.Config().get("title"),
    new pulumi.Config("cloud").get("region"),
  ]);
  t.deepEqual(await evaluate(t, text), ["Teas", "far-north"]);
});

test("a missing key throws Pulumi's error", async (t) => {
  const config = new pulumi.Config();
  const { text } = await serializeFunction(() => config.require("absent"));
  t.regex((await evaluate(t, text)).thrown, /^Missing required configuration variable 'shop:absent'/);
});

test("a secret that the function names is refused, or reported where it is allowed", async (t) => {
  const config = new pulumi.Config();
  const func = () => [config.require("password"), config.requireSecret(`password`).get()];
  await t.throwsAsync(serializeFunction(func), { code: "secret", message: /shop:password/ });
  const { text, containsSecrets } = await serializeFunction(func, { allowSecrets: true });
  t.true(containsSecrets);
  t.notRegex(text, /s3cret/);
  t.deepEqual(await evaluate(t, text), ["hunter2", "hunter2"]);
});

test("a secret under a computed key is refused, or works where it is allowed", async (t) => {
  const config = new pulumi.Config();
  const byPrefix = (rest) => config.require("pass" + rest);
  const bySecretGetter = (rest) => new pulumi.Config().requireSecret(["pass", rest].join("")).get();
  for (const func of [byPrefix, bySecretGetter]) {
    await t.throwsAsync(serializeFunction(func), { code: "secret", message: /shop:password/ });
    const { text, containsSecrets } = await serializeFunction(func, { allowSecrets: true });
    t.true(containsSecrets);
    t.is(await evaluate(t, text, 'handler("word")'), "hunter2");
    t.is(text.includes("s3cret"), func === bySecretGetter);
  }
});

test("a key that is made of captured strings brings only its own secret", async (t) => {
  const [config, names, empty] = [new pulumi.Config(), { head: "pass", tail: "word" }, new Map()];
  const func = (key) => [config.requireSecret(names.head + names.tail).get(), empty.get("k" + key)];
  const { text } = await serializeFunction(func, { allowSecrets: true });
  t.notRegex(text, /s3cret/);
  t.deepEqual(await evaluate(t, text), ["hunter2", null]);
});

test("a secret that was read as a plain string is still a secret", async (t) => {
  pulumi.runtime.setAllConfig({ "shop:db": '{"password":"a-made-up-password"}' }, ["shop:db"]);
  const address = `db://admin:${new pulumi.Config().requireObject("db").password}@host`;
  const func = () => address.length;
  await t.throwsAsync(serializeFunction(func), { code: "secret", message: /captures address[^]*shop:db/ });
  t.true((await serializeFunction(func, { allowSecrets: true })).containsSecrets);
});

test("a secret stays one under the old spelling of its key", async (t) => {
  pulumi.runtime.setAllConfig({ "shop:config:password": "hunter2" }, ["shop:config:password"]);
  const config = new pulumi.Config();
  t.notRegex((await serializeFunction(() => config.get("title"))).text, /hunter2/);
});

test("a secret stays one after setConfig", async (t) => {
  process.env.PULUMI_CONFIG_SECRET_KEYS = JSON.stringify(Object.keys(SECRETS));
  t.teardown(() => delete process.env.PULUMI_CONFIG_SECRET_KEYS);
  pulumi.runtime.setConfig("shop:title", "Cakes");
  const config = new pulumi.Config();
  const { text } = await serializeFunction(() => config.get("title"));
  t.notRegex(text, /hunter2/);
  t.is(await evaluate(t, text), "Cakes");
});

test("the SDK's own readers of configuration bring none along", async (t) => {
  const { allConfig } = pulumi.runtime;
  const { text } = await serializeFunction(() => [allConfig(), pulumi.runtime.getConfig("shop:title")]);
  t.notRegex(text, /hunter2|Teas/);
});
