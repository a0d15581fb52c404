// Bundles the source, because loading sixty small modules takes longer than a small capture does.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, packages: "external", platform: "node", target: "node20.19", outdir: "dist", logLevel: "warning" };
const library = { index: "src/index.ts", pulumi: "src/pulumi/index.ts", "pulumi-register": "src/pulumi/register.ts" };

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  build({ ...common, format: "esm", splitting: true, entryPoints: { ...library, cli: "src/cli/main.ts" } }),
  build({ ...common, format: "esm", entryPoints: { "fresh-process": "src/closure/packages/fresh-process.ts" } }),
  // For loaders that cannot `require` an ES module, such as Jest's.
  build({
    ...common,
    format: "cjs",
    entryPoints: library,
    outExtension: { ".js": ".cjs" },
    define: { "import.meta.url": "importMetaUrl" },
    banner: { js: '"use strict";\nconst importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
  }),
]);
if (!process.argv.includes("--no-types")) execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
