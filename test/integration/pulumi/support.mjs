import { tmpdir } from "node:os";
import * as pulumi from "@pulumi/pulumi";
import { run, scratch } from "../support.mjs";

/** Starts a mocked deployment, and gives the list that each registered resource's inputs are added to. */
export async function mockEngine({ preview = false } = {}) {
  const registered = [];
  const newResource = (args) => {
    registered.push(args);
    return preview ? { id: undefined, state: {} } : { id: `${args.name}-id`, state: args.inputs };
  };
  await pulumi.runtime.setMocks({ newResource, call: (args) => args.inputs }, "shop", "dev", preview);
  return registered;
}

export class Bucket extends pulumi.CustomResource {
  constructor(name, props = { region: "north" }, options = {}) {
    super("test:storage:Bucket", name, props, options);
  }
  address() {
    return `${this.id.get()}.${this.region.get()}`;
  }
}

/**
 * Loads the text in a fresh process and gives the value of `expression`, or `{ thrown: message }`.
 * No package is installed there, unless `withPackages` is set.
 */
export async function evaluate(t, text, expression = "handler()", { withPackages = false, env } = {}) {
  const main = `
    const loaded = require("./function.cjs");
    const { handler } = loaded;
    (async () => ${expression})()
      .catch((error) => ({ thrown: error.message }))
      .then((value) => console.log("\\n" + JSON.stringify({ value })));`;
  const cwd = scratch(t, { "function.cjs": text, "main.cjs": main }, withPackages ? undefined : tmpdir());
  const output = await run(["main.cjs"], { cwd, env });
  return JSON.parse(output.trim().split("\n").at(-1)).value;
}
