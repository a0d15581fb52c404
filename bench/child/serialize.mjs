// Serializes every export of each program, in order, and prints the timings as JSON.
//   node serialize.mjs SERIALIZER EXTENSION OUTPUT_FOLDER PROGRAM...
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { SERIALIZERS } from "./serializers.mjs";
import { report } from "./report.mjs";

// On Linux, maxRSS starts at the size of the parent process.
const peakBytes = () =>
  1024 *
  (process.platform === "linux"
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1])
    : process.resourceUsage().maxRSS);

await report(async (name, extension, folder, ...programs) => {
  const require = createRequire(import.meta.url);
  const emptyBytes = peakBytes();
  const booted = performance.now();
  const serialize = await SERIALIZERS[name](extension === "mjs" ? "esm" : "cjs");
  const importMs = performance.now() - booted;

  const passes = [];
  for (const program of programs) {
    const started = performance.now();
    const values = Object.values(require(program));
    const loaded = performance.now();
    const texts = [];
    for (const value of values) texts.push(await serialize(value));
    const ended = performance.now();
    const pass = { loadMs: loaded - started, serializeMs: ended - loaded, sinceStartMs: ended, peakBytes: peakBytes() };

    mkdirSync(folder, { recursive: true });
    const files = texts.map((_, index) => path.join(folder, `${path.parse(program).name}-${index}.${extension}`));
    files.forEach((file, index) => writeFileSync(file, texts[index]));
    passes.push({ ...pass, files });
  }
  return { emptyBytes, importMs, passes };
});
