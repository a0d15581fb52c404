// Usage: serialize-cases.mjs REPORT CASE...
// Serializes each case in both formats, then observes the original. Adds a line of JSON for each to REPORT.
import { appendFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { serialize, SerializeError } from "closurepack";
import { attempt, fingerprint } from "./fingerprint.mjs";

async function serializeAs(format, { value, options, checkResult }) {
  try {
    const result = await serialize(value, { ...options, format });
    await checkResult?.(result, format);
    return { text: result.text };
  } catch (error) {
    if (!(error instanceof SerializeError)) return { crash: error.stack };
    const { code, message, hint } = error;
    return { refusal: { code, path: error.path.map(({ name }) => name), message, hint } };
  }
}

async function run(file) {
  const namespace = await import(pathToFileURL(file).href);
  const definition = path.extname(file) === ".cjs" ? namespace.default : namespace;
  const { value, options, refusal, textVaries, observe = (restored) => restored } = definition;
  const formats = { esm: await serializeAs("esm", definition), cjs: await serializeAs("cjs", definition) };
  if (refusal) return { formats, refusal };
  const expected = fingerprint("expected" in definition ? definition.expected : await observe(value, attempt));
  return { formats, textVaries, expected, observe: String(observe), exportName: options?.exportName ?? "default" };
}

const [report, ...files] = process.argv.slice(2);
for (const file of files) {
  const result = await run(file).catch((error) => ({ crash: error.stack }));
  appendFileSync(report, `${JSON.stringify([file, result])}\n`);
}
// A case may hold a live handle.
process.exit();
