import * as pulumi from "@pulumi/pulumi";
import test from "ava";
import { SerializeError } from "closurepack";
import { serializeFunction } from "closurepack/pulumi";
import { Bucket, evaluate, mockEngine } from "./support.mjs";

test.beforeEach(() => mockEngine());

test("the result has Pulumi's shape, and the text needs no package", async (t) => {
  const greeting = pulumi.output("hello");
  const { text, ...rest } = await serializeFunction((name) => `${greeting.get()} ${name}`);
  t.deepEqual(rest, { exportName: "handler", containsSecrets: false });
  t.notRegex(text, /closurepack|chunk/);
  t.is(await evaluate(t, text, 'handler("you")'), "hello you");
});

test("exportName names the export", async (t) => {
  const { text, exportName } = await serializeFunction(() => 1, { exportName: "on event" });
  t.is(exportName, "on event");
  t.deepEqual(await evaluate(t, text, 'Object.keys(loaded).concat(loaded["on event"]())'), ["on event", 1]);
});

test("a factory runs once, at load", async (t) => {
  let made = 0;
  const start = pulumi.output(10);
  const factory = () => {
    const base = start.get() + ++made;
    return (step) => base + step;
  };
  const { text } = await serializeFunction(factory, { isFactoryFunction: true });
  t.is(made, 0);
  t.deepEqual(await evaluate(t, text, "[handler(1), handler(2)]"), [12, 13]);
});

test("a function may use a resource that is declared after the call", async (t) => {
  const pending = serializeFunction(() => later.id.get());
  const later = new Bucket("later");
  t.is(await evaluate(t, (await pending).text), "later-id");
});

test("apply throws at run time", async (t) => {
  const value = pulumi.output(1);
  const { text } = await serializeFunction(() => value.apply(String));
  t.regex((await evaluate(t, text)).thrown, /no apply\(\) at run time/);
});

test("nested and shared Outputs keep their shape", async (t) => {
  const shared = pulumi.output({ port: 80 });
  const outer = pulumi.output(0).apply(() => ({ inner: shared }));
  const holder = { map: new Map([["a", shared]]), promise: Promise.resolve(shared) };
  const { text } = await serializeFunction(async () => [
    outer.get().inner.get().port,
    outer.get().inner === shared,
    holder.map.get("a") === shared,
    (await holder.promise) === shared,
  ]);
  t.deepEqual(await evaluate(t, text), [80, true, true, true]);
});

test("an Output or a promise may take longer than the default time limit", async (t) => {
  const slow = new Promise((resolve) => setTimeout(resolve, 10_500, "late"));
  const output = pulumi.output(slow);
  const results = await Promise.all([serializeFunction(() => output.get()), serializeFunction(() => slow)]);
  for (const { text } of results) t.is(await evaluate(t, text), "late");
});

test("an unknown value in a preview is undefined", async (t) => {
  await mockEngine({ preview: true });
  const bucket = new Bucket("planned");
  const address = pulumi.interpolate`https://${bucket.id}`;
  const { text } = await serializeFunction(() => [typeof bucket.id.get(), typeof address.get()]);
  t.deepEqual(await evaluate(t, text), ["undefined", "undefined"]);
});

class Vault {
  #content;
  constructor(content) {
    this.#content = content;
  }
  open() {
    return this.#content;
  }
}

const HIDING_PLACES = {
  "a variable": [(secret) => secret, (held) => held],
  "a Map in an array": [(secret) => [new Map([[1, secret]])], (held) => held[0].get(1)],
  "a private field": [(secret) => new Vault(secret), (held) => held.open()],
  "another function": [(secret) => () => secret, (held) => held()],
  "a promise": [(secret) => Promise.resolve(secret), (held) => held],
  "a plain Output": [(secret) => pulumi.output(0).apply(() => ({ secret })), (held) => held.get().secret],
};

for (const [place, [hide, find]] of Object.entries(HIDING_PLACES)) {
  test(`a secret in ${place} is refused, or reported where it is allowed`, async (t) => {
    for (const value of ["hunter2", null]) {
      const held = hide(pulumi.secret(value));
      const func = async () => (await find(held)).get();
      const error = await t.throwsAsync(serializeFunction(func), { instanceOf: SerializeError, code: "secret" });
      t.regex(error.message, /^Secret outputs cannot be captured by a closure\.[^]*captures held/);
      t.false(error.message.includes("hunter2"));
      const { text, containsSecrets } = await serializeFunction(func, { allowSecrets: true });
      t.true(containsSecrets);
      t.is(await evaluate(t, text), value);
    }
  });
}

test("a secret that the function cannot reach stays out", async (t) => {
  const settings = { host: pulumi.output("db"), password: pulumi.secret("hunter2") };
  const { text, containsSecrets } = await serializeFunction(() => settings.host.get(), { allowSecrets: true });
  t.false(containsSecrets);
  t.false(text.includes("hunter2"));
});

test("a secret of the environment counts as a secret", async (t) => {
  const token = (process.env.SHOP_API_TOKEN = "not-a-real-token-0123");
  t.teardown(() => delete process.env.SHOP_API_TOKEN);
  await t.throwsAsync(
    serializeFunction(() => token),
    { code: "secret", message: /SHOP_API_TOKEN/ },
  );
  t.like(await serializeFunction(() => token, { allowSecrets: true }), { containsSecrets: true });
});

test("an error is one that Pulumi logs against logResource", async (t) => {
  const logResource = new Bucket("owner");
  const started = (function* () {
    yield;
  })();
  started.next();
  const error = await t.throwsAsync(
    serializeFunction(() => started, { logResource }),
    { instanceOf: SerializeError },
  );
  t.regex(error.message, /captures started/);
  t.true(pulumi.ResourceError.isInstance(error));
  t.is(error.resource, logResource);
});

test("a value that is no function is refused", async (t) => {
  await t.throwsAsync(serializeFunction({}), { code: "invalid-option" });
});
