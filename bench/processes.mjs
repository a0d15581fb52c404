// Starts the measured processes, one at a time.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const BENCH = path.dirname(fileURLToPath(import.meta.url));
export const MODULES = path.join(BENCH, "node_modules");
export const NODE = path.join(MODULES, "node", "bin", "node");

// The caller's NODE_OPTIONS and cloud settings must not reach what is measured.
const ENVIRONMENT = {
  PATH: process.env.PATH,
  HOME: path.join(BENCH, ".work"),
  AWS_EC2_METADATA_DISABLED: "true",
};

/** Installs the peers, the workloads' packages and Node 24, unless this lock file is already installed. */
export function install() {
  const stamp = path.join(MODULES, ".installed");
  const lock = createHash("sha256")
    .update(readFileSync(path.join(BENCH, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  const { status } = spawnSync("npm ci --no-audit --no-fund", { cwd: BENCH, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error("npm ci failed in bench/");
  writeFileSync(stamp, lock);
}

/** Runs Node 24. Gives its output and wall time, or a `failure`. */
export function runNode(args, limitSeconds) {
  const started = performance.now();
  const { error, status, signal, stdout, stderr } = spawnSync(NODE, args, {
    cwd: BENCH,
    env: ENVIRONMENT,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: limitSeconds * 1000,
    killSignal: "SIGKILL",
  });
  const wallMs = performance.now() - started;
  if (error?.code === "ETIMEDOUT") return { failure: `over ${limitSeconds} s` };
  if (error) throw error;
  if (status !== 0)
    return { failure: /^\S*error\b.*/im.exec(stderr)?.[0] ?? `exit ${signal ?? status}: ${stderr.trim()}` };
  return { stdout, wallMs };
}

export const childScript = (name) => path.join(BENCH, "child", `${name}.mjs`);

/** Runs a script of child/, and gives what it reports, or a `failure`. */
export function runChild(name, args, limitSeconds) {
  const result = runNode([childScript(name), ...args], limitSeconds);
  return result.failure ? result : JSON.parse(result.stdout.trimEnd().split("\n").at(-1));
}

/** The shell command that repeats a run under the CPU profiler. */
export function profileCommand(args, folder) {
  const quote = (word) => (/^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  return `(cd ${quote(BENCH)} && ${[NODE, "--cpu-prof", `--cpu-prof-dir=${folder}`, ...args].map(quote).join(" ")})`;
}
