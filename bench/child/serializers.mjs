// How each serializer is imported and called. An entry gives a function from a value to the text of a module that
// exports it as `handler`.
import { createRequire } from "node:module";
import { importBuilt } from "./built.mjs";

const require = createRequire(import.meta.url);

export const SERIALIZERS = {
  async closurepack(format) {
    const { serialize } = await importBuilt("closurepack");
    return async (value) => (await serialize(value, { format, exportName: "handler" })).text;
  },

  pulumi() {
    const { serializeFunction } = require("@pulumi/pulumi/runtime/closure/serializeClosure");
    return async (value) => (await serializeFunction(value)).text;
  },

  livepack() {
    // Livepack sees only code that its require hook has rewritten.
    require("livepack/register")({ cache: false });
    const { serialize } = require("livepack");
    return (value) => `exports.handler = ${serialize(value, { format: "js" })};`;
  },

  async devalue() {
    const { uneval } = await import("devalue");
    return (value) => `exports.handler = ${uneval(value)};`;
  },

  json: () => (value) => JSON.stringify({ handler: value }),
};
