// Bundles the source, because loading sixty small modules takes longer than a small capture does.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

// Importing one of Node's modules reads all its lazy members, which loads dozens more.
const lazyBuiltIns = {
  name: "lazy-built-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, importer, kind }) => {
      if (kind !== "import-statement") return undefined;
      const clause = new RegExp(`^import ([^;]*) from "${path}"`, "m").exec(readFileSync(importer, "utf8"))[1];
      return { path: `${path} ${clause.replaceAll(/\s+/g, " ")}`, namespace: "built-in", pluginData: { path, clause } };
    });
    bundler.onLoad({ filter: /./, namespace: "built-in" }, ({ pluginData: { path, clause } }) => {
      const members = /\{([^]*)\}/.exec(clause)?.[1].split(",") ?? [];
      const names = members.map((member) => member.trim().split(" ")[0]).filter((name) => name && name !== "type");
      const module = `/* @__PURE__ */ process.getBuiltinModule("${path}")`;
      return {
        contents: `export default ${module};${names.length > 0 ? `export const { ${names.join(", ")} } = ${module};` : ""}`,
      };
    });
  },
};

const common = {
  plugins: [lazyBuiltIns],
  bundle: true,
  packages: "external",
  platform: "node",
  target: "node20.19",
  outdir: "dist",
  logLevel: "warning",
};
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
if (!process.argv.includes("--no-types")) {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
  // TypeScript takes a declaration's module kind from the nearest package.json, so `require` needs its own copy.
  cpSync("dist/types", "dist/types-cjs", { recursive: true });
  writeFileSync("dist/types-cjs/package.json", '{ "type": "commonjs" }\n');
}
