// node examples/lambda/build.mjs [OUT]
// Writes a zip for the Lambda handler "index.handler". docs/pack.md has the deploy step.
import { pack } from "closurepack";
import { handler } from "./handler.mjs";

const { out, files, sha256Base64 } = await pack(handler, { out: process.argv[2] ?? "dist/fn.zip" });
console.table(files);
console.log(out, sha256Base64);
