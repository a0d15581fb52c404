import { createRequire } from "node:module";
import path from "node:path";
import * as pulumi from "@pulumi/pulumi";
import test from "ava";
import { serializeFunction } from "closurepack/pulumi";
import { scratch } from "../support.mjs";
import { Bucket, evaluate, mockEngine } from "./support.mjs";

test.beforeEach(() => mockEngine());

test("doNotCapture makes an object undefined and a function throw", async (t) => {
  const object = { doNotCapture: true, content: "left behind" };
  const deploy = Object.assign(
    function deploy() {
      return "left behind";
    },
    { doNotCapture: true },
  );
  const notQuite = { doNotCapture: "true" };
  const { text } = await serializeFunction((call) => (call ? deploy() : [typeof object, notQuite.doNotCapture]));
  t.false(text.includes("left behind"));
  t.deepEqual(await evaluate(t, text), ["undefined", "true"]);
  t.regex((await evaluate(t, text, "handler(true)")).thrown, /^Function 'deploy' cannot be called at runtime/);
});

test("a class inherits doNotCapture", async (t) => {
  const { text } = await serializeFunction(() => new Bucket("late"));
  t.regex((await evaluate(t, text)).thrown, /^Function 'Bucket' cannot be called at runtime/);
});

test("captureReplacement gives the function that travels", async (t) => {
  const where = Object.assign(() => "deployment", { captureReplacement: () => () => "cloud" });
  t.is(await evaluate(t, (await serializeFunction(() => where())).text), "cloud");
  where.captureReplacement = () => "cloud";
  await t.throwsAsync(
    serializeFunction(() => where()),
    { message: /must return a function[^]*captures where/ },
  );
});

test("the serialize predicate drops values, but not numbers or the function itself", async (t) => {
  const [dropped, kept, count] = [pulumi.secret("hunter2"), ["kept"], 3];
  const func = () => [typeof dropped, kept, count];
  const { text } = await serializeFunction(func, { serialize: (value) => ![dropped, count, func].includes(value) });
  t.deepEqual(await evaluate(t, text), ["undefined", ["kept"], 3]);
});

test("a proxy that throws on unknown keys can be captured", async (t) => {
  const strict = new Proxy(
    { port: 80 },
    {
      get(target, key) {
        if (key in target) return target[key];
        throw new Error(`no ${String(key)}`);
      },
    },
  );
  t.is(await evaluate(t, (await serializeFunction(() => strict.port)).text), 80);
});

test("a resource keeps its outputs and methods, and brings no other resource", async (t) => {
  class Site extends pulumi.ComponentResource {
    constructor(name) {
      super("test:web:Site", name);
      this.bucket = new Bucket("pages", undefined, { parent: this });
      new Bucket("sibling", { password: pulumi.secret("hunter2") }, { parent: this });
    }
    url() {
      return `https://${this.bucket.address()}`;
    }
  }
  const site = new Site("site");
  const { text } = await serializeFunction(() => site.url());
  t.notRegex(text, /sibling|hunter2/);
  t.is(await evaluate(t, text), "https://pages-id.north");
});

test("a resource keeps its private fields and methods", async (t) => {
  class Site extends pulumi.ComponentResource {
    #bucket = new Bucket("pages", undefined, { parent: this });
    #visits = 0;
    #address() {
      return this.#bucket.address();
    }
    url() {
      return `https://${this.#address()}/${++this.#visits}`;
    }
  }
  const site = new Site("test:web:Site", "site");
  const { text } = await serializeFunction(() => [site.url(), site.url().at(-1)]);
  t.deepEqual(await evaluate(t, text), ["https://pages-id.north/1", "2"]);
});

test("a resource's method reads a static constant, or is refused where the class has private names", async (t) => {
  class Open extends pulumi.ComponentResource {
    static port = 443;
    url() {
      return Open.port;
    }
  }
  class Closed extends pulumi.ComponentResource {
    static #port = 443;
    url() {
      return Closed.#port;
    }
  }
  const [open, closed] = [new Open("test:web:Open", "open"), new Closed("test:web:Closed", "closed")];
  t.is(await evaluate(t, (await serializeFunction(() => open.url())).text), 443);
  const message = /captures closed[^]*url reads Closed\.#port/;
  await t.throwsAsync(
    serializeFunction(() => closed.url()),
    { message },
  );
});

test("a deploymentOnlyModule is copied, and any other package is required", async (t) => {
  const project = scratch(t, {
    "node_modules/planner/index.js": "exports.deploymentOnlyModule = true; exports.double = (n) => n * 2;",
    "node_modules/helper/index.js": "exports.triple = (n) => n * 3;",
  });
  const before = process.cwd();
  process.chdir(project);
  t.teardown(() => process.chdir(before));
  const [planner, helper] = ["planner", "helper"].map(createRequire(path.join(project, "index.js")));
  t.is(await evaluate(t, (await serializeFunction(() => planner.double(2))).text), 4);
  t.regex((await serializeFunction(() => helper.triple(2))).text, /require\("helper"\)/);
});

test("the SDK's inner modules are the target's own", async (t) => {
  const { text } = await serializeFunction(async () => {
    await pulumi.log.info("running");
    return pulumi.getStack();
  });
  t.true(text.length < 5000);
  t.is(await evaluate(t, text, "handler()", { withPackages: true, env: { PULUMI_NODEJS_STACK: "there" } }), "there");
});
