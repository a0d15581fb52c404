/* global save */
// A secret from the environment is refused wherever it stands, and randomness drawn ahead of time stays behind.
import { createSecretKey } from "node:crypto";
import { inspect } from "node:util";
import test from "ava";
import { serialize, SerializeError } from "closurepack";
import { runProgram } from "./support/program.mjs";

const secret = ["s3cr3t", "0123456789"].join("_");
process.env.TEST_API_KEY = secret;

class Box {
  #held = secret.slice();
  read() {
    return this.#held;
  }
}

const HOLDERS = {
  "a variable": () => () => secret,
  "a longer string": () => ({ header: `Bearer ${secret}` }),
  "a key": () => ({ [secret]: 1 }),
  "a key over a handle": () => ({ [secret]: [].values() }),
  "a map's key": () => new Map([[secret, [].values()]]),
  "a set": () => new Set([secret]),
  "a private field": () => new Box(),
  "a boxed string": () => Object(secret),
  "a symbol": () => ({ [Symbol(secret)]: 1 }),
  "a regular expression": () => new RegExp(secret),
  "an error": () => new Error(`bad key ${secret}`),
  "a URL": () => new URL(`https://user:${secret}@example.test`),
  "search parameters": () => new URLSearchParams({ secret }),
  headers: () => new Headers({ authorization: secret }),
  "a Buffer": () => Buffer.from(secret),
  "a byte array": () => new TextEncoder().encode(secret),
  "a key object": () => createSecretKey(secret, "utf8"),
  "a bound argument": () => Array.of.bind(null, secret),
  "a promise": () => [Promise.resolve(secret)],
  "a function's name": () => Object.defineProperty(() => {}, "name", { value: secret }),
  "a method's computed name": () => ({ [secret]() {} })[secret],
  "a class's field key": () =>
    class {
      [secret] = 1;
    },
  "generated source": () => new Function(`return ${JSON.stringify(secret)}`),
  "large plain data": () => Array.from({ length: 2000 }, (_, id) => ({ id, text: id === 1500 ? secret : "" })),
  ...Object.fromEntries(
    ["a", "ab", "abc"].map((user) => [
      `Basic authentication for ${user}`,
      () => [`Basic ${btoa(`${user}:${secret}`)}`],
    ]),
  ),
  hex: () => [Buffer.from(secret).toString("hex")],
  "a copy of the environment": () => ({ TEST_API_KEY: process.env.TEST_API_KEY }),
};

for (const [name, make] of Object.entries(HOLDERS)) {
  test(`a secret in ${name} is refused and not printed`, async (t) => {
    const error = await t.throwsAsync(serialize(make()), {
      instanceOf: SerializeError,
      code: "secret",
      message: /TEST_API_KEY/,
    });
    t.false(inspect(error, { depth: null }).includes(secret));
  });
}

for (const name of [
  "DB_PASSWORD",
  "GITHUB_TOKEN",
  "clientSecret",
  "AWS_SECRET_ACCESS_KEY",
  "PGPASSWORD",
  "APIKEY",
  "npm_config__authToken",
]) {
  test(`${name} is named like a secret`, async (t) => {
    const held = (process.env[`TEST_${name}`] = `value of ${name.toLowerCase()}.`);
    const error = await t.throwsAsync(
      serialize(() => held),
      { code: "secret" },
    );
    t.true(error.message.includes(name));
    t.is(error.path.at(-1).name, "held");
  });
}

test("a secret with line breaks is found in JSON", async (t) => {
  const json = JSON.stringify({ pem: (process.env.TEST_SIGNING_KEY = "first line\nsecond line") });
  await t.throwsAsync(serialize([json]), { code: "secret", message: /TEST_SIGNING_KEY/ });
});

test("a password in a URL is a secret, whatever the variable's name", async (t) => {
  process.env.TEST_DATABASE_URL = ["db://shop", "made-up-password@db.example.test/shop"].join(":");
  const url = new URL(process.env.TEST_DATABASE_URL);
  await t.throwsAsync(serialize([url.href]), { code: "secret", message: /TEST_DATABASE_URL/ });
  await t.notThrowsAsync(serialize([url.host + url.pathname]));
});

/** Each package hands out ids from state that a copy would share. */
const ID_PACKAGES = {
  pool: `const { randomFillSync } = require("node:crypto");
    let pool, offset;
    function fill() { pool = Buffer.alloc(256); randomFillSync(pool); offset = 0; }
    exports.id = () => { if (!pool || offset >= pool.length) fill(); return pool.toString("hex", offset, (offset += 8)); };`,
  "const-pool": `const pool = new Uint8Array(256);
    let used = pool.length;
    exports.id = () => { if (used >= pool.length) { crypto.getRandomValues(pool); used = 0; } return pool.slice(used, (used += 8)).join(); };`,
  prefix: `const prefix = Math.random().toString(36); let serial = 0; exports.id = () => prefix + serial++;`,
  "lazy-prefix": `let prefix = null, serial = 0; exports.id = () => (prefix ??= require("node:crypto").randomUUID()) + serial++;`,
  "through-a-helper": `const draw = () => require("node:crypto").randomBytes(8).toString("hex");
    const machine = draw(); let serial = 0; exports.id = () => machine + serial++;`,
  pid: `const { pid } = process; let serial = 0; exports.id = () => pid + "-" + serial++;`,
  "static-field": `class Id { static index = Math.floor(Math.random() * 2 ** 40); static next() { return Id.index++; } } exports.id = () => Id.next();`,
  "state-object": `const state = {}; exports.id = () => { state.node ??= Math.random(); state.serial = (state.serial ?? 0) + 1; return state.node + "-" + state.serial; };`,
};

for (const how of ["imported", "inline"]) {
  test(`two deployed copies draw different ids from packages that are ${how}`, async (t) => {
    const names = Object.keys(ID_PACKAGES);
    const files = {};
    for (const name of names) {
      files[`app/node_modules/${name}/package.json`] = JSON.stringify({ name, version: "1.0.0" });
      files[`app/node_modules/${name}/index.js`] = ID_PACKAGES[name];
    }
    files["app/ids.cjs"] = `module.exports = { ${names.map((name) => `"${name}": require("${name}").id`)} };`;
    const main = async (options) => {
      const { default: ids } = await import("./app/ids.cjs");
      for (const id of Object.values(ids)) id();
      await save("app/out.mjs", ids, { resolveFrom: "app", ...options });
    };
    const { load } = await runProgram(t, main, { files, input: { inline: how === "inline" ? names : [] } });
    const draw = () => load("app/out.mjs", (ids) => Object.values(ids).map((id) => id()));
    const [first, second] = [await draw(), await draw()];
    t.deepEqual(
      names.filter((_, index) => first[index] === second[index]),
      [],
    );
  });
}
