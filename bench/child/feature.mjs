// Uses one feature of the API on a program's handler, as a short script of a user's would.
//   node feature.mjs FEATURE PROGRAM OUTPUT
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { importBuilt } from "./built.mjs";

const FEATURES = {
  async serialize(handler, out) {
    const { serialize } = await importBuilt("closurepack");
    writeFileSync(out, (await serialize(handler)).text);
  },

  async sourceMap(handler, out) {
    const { serialize } = await importBuilt("closurepack");
    const { text, map } = await serialize(handler, { sourceMap: true });
    writeFileSync(out, text);
    writeFileSync(`${out}.map`, map);
  },

  async pack(handler, out) {
    const { pack } = await importBuilt("closurepack");
    await pack(handler, { out });
  },

  async why(handler) {
    const { serialize } = await importBuilt("closurepack");
    console.log(JSON.stringify((await serialize(handler)).captures));
  },

  async pulumi(handler, out) {
    const { serializeFunction } = await importBuilt("closurepack/pulumi");
    writeFileSync(out, (await serializeFunction(handler)).text);
  },
};

const [feature, program, out] = process.argv.slice(2);
await FEATURES[feature](createRequire(import.meta.url)(program).handler, out);
