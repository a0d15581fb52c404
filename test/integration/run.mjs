// Installs closurepack from its tarball beside the real runners and the Pulumi SDK, and runs the tests here.
// Usage: node test/integration/run.mjs [OTHER_NODE...]
// Snapshots that this Node records must pass on each other Node binary.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { here } from "./support.mjs";

const npm = (args, cwd) => execFileSync("npm", [...args, "--loglevel=error"], { cwd, stdio: "inherit" });
const QUIET_INSTALL = ["--ignore-scripts", "--no-audit", "--no-fund"];

const packed = mkdtempSync(path.join(tmpdir(), "closurepack-"));
try {
  npm(["pack", "--pack-destination", packed], path.join(here, "../.."));
  npm(["ci", ...QUIET_INSTALL], here);
  npm(["install", "--no-save", ...QUIET_INSTALL, path.join(packed, readdirSync(packed)[0])], here);
} finally {
  rmSync(packed, { recursive: true });
}

const env = { ...process.env, OTHER_NODES: JSON.stringify(process.argv.slice(2).map((node) => path.resolve(node))) };
execFileSync(process.execPath, ["node_modules/ava/entrypoints/cli.mjs"], { cwd: here, env, stdio: "inherit" });
