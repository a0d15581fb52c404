import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import test from "ava";
import { folderWith, packageAt } from "../pack/support/projects.mjs";
import { node, project } from "../support/round-trip.mjs";
import { COUNTER, installed, listen, packed, start, unzipped } from "./support.mjs";

const FUNCTION = {
  AWS_LAMBDA_FUNCTION_NAME: "test",
  AWS_LAMBDA_FUNCTION_VERSION: "1",
  AWS_LAMBDA_FUNCTION_MEMORY_SIZE: "128",
  AWS_LAMBDA_LOG_GROUP_NAME: "test",
  AWS_LAMBDA_LOG_STREAM_NAME: "test",
};

/** Runs Lambda's own client against a mock of the Runtime API, and gives what it posts for each event. */
async function invoke(t, folder, events, env) {
  const answers = [];
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const server = createServer(async (request, response) => {
    if (request.method === "POST") {
      answers.push({ [path.posix.basename(request.url)]: await json(request) });
      response.writeHead(202, { "Content-Type": "application/json" }).end("{}");
    } else if (answers.length === events.length) finish();
    else {
      response.writeHead(200, {
        "Content-Type": "application/json",
        "Lambda-Runtime-Aws-Request-Id": `request-${answers.length}`,
        "Lambda-Runtime-Deadline-Ms": Date.now() + 30_000,
        "Lambda-Runtime-Invoked-Function-Arn": "arn:aws:lambda:us-east-1:000000000000:function:test",
      });
      response.end(JSON.stringify(events[answers.length]));
    }
  });
  const lambda = {
    AWS_LAMBDA_RUNTIME_API: await listen(t, server),
    LAMBDA_TASK_ROOT: folder,
    _HANDLER: "index.handler",
  };
  const options = { cwd: folder, env: { ...FUNCTION, ...lambda, ...env }, stdio: ["ignore", "ignore", "inherit"] };
  start(t, process.execPath, [installed("aws-lambda-ric/index.mjs")], options).on("exit", finish);
  await finished;
  return answers;
}

test("the example answers a request", async (t) => {
  const zip = path.join(folderWith(t), "fn.zip");
  await node(["examples/lambda/build.mjs", zip], { cwd: project });
  const [found, missing] = await invoke(t, unzipped(t, zip), [{ queryStringParameters: { item: "cocoa" } }, {}]);
  t.regex(found.response.body, /<p>cocoa: \$3\.90<\/p>/);
  t.is(missing.response.statusCode, 404);
});

for (const format of ["esm", "cjs"]) {
  test(`${format}: state lasts between invocations, and an error points at the source`, async (t) => {
    const main = `import shout from "shout";
      export async function handler({ name, fail } = { name: "local" }, context) {
        if (fail) throw new RangeError("asked to");
        return [shout(count(name)), context?.awsRequestId];
      }
      ${COUNTER}`;
    const shout = packageAt("node_modules/shout", { "index.js": "module.exports = (text) => text.toUpperCase();" });
    const folder = await packed(t, { "main.mjs": main, ...shout }, { format });
    const events = [{ name: "a" }, { fail: true }, { name: "a" }];
    const [first, { error }, third] = await invoke(t, folder, events, { NODE_OPTIONS: "--enable-source-maps" });
    t.deepEqual(
      [first.response, third.response],
      [
        ["A 2 OF 2", "request-0"],
        ["A 3 OF 3", "request-2"],
      ],
    );
    t.is(error.errorType, "RangeError");
    t.regex(error.trace[1], /main\.mjs:3:/);
  });
}

test("a native addon loads from the zip", async (t) => {
  const addon = path.join(folderWith(t), "addon.node");
  const source = `#include <node_api.h>
    NAPI_MODULE_INIT() { napi_value answer; napi_create_int32(env, 42, &answer); return answer; }`;
  const headers = path.join(process.env.npm_config_nodedir, "include/node");
  execFileSync("g++", ["-shared", "-fPIC", "-I", headers, "-x", "c++", "-", "-o", addon], { input: source });
  const folder = await packed(t, {
    "main.mjs": `import { answer } from "native"; export const handler = async () => answer();`,
    ...packageAt("node_modules/native", {
      "index.js": `const value = require("./build/addon.node"); exports.answer = () => value;`,
      "build/addon.node": readFileSync(addon),
    }),
  });
  t.deepEqual(await invoke(t, folder, [{}]), [{ response: 42 }]);
});
