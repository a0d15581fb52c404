// The program that loads a package where nothing else has touched it, and replays checks on it.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Session } from "../../v8/session.ts";
import type { FreshAnswer, FreshFile, FreshRequest, Table } from "./compare/checks.ts";
import { digest } from "./compare/digest.ts";
import { Replay } from "./compare/replay.ts";

/** Starts to note the environment variables that are read. */
function watchEnvironment(): Map<string, number> {
  const { env } = process;
  const environment = new Map<string, number>();
  const noted = (name: string | symbol): string | symbol => {
    if (typeof name === "string" && !environment.has(name)) environment.set(name, digest(env[name]));
    return name;
  };
  process.env = new Proxy(env, {
    get: (_, name) => Reflect.get(env, noted(name)),
    has: (_, name) => Reflect.has(env, noted(name)),
    set: (_, name, value) => Reflect.set(env, name, value),
  });
  return environment;
}

async function load({ file, loader, isModule }: FreshFile): Promise<[unknown]> {
  const required: unknown = !isModule || loader === "require" ? createRequire(file)(file) : undefined;
  // A promise would take exports that have a `then` for another promise.
  return [isModule ? await import(pathToFileURL(file).href) : required];
}

async function compare({ entries, alongside }: FreshRequest, table: Promise<Table>): Promise<FreshAnswer> {
  const environment = watchEnvironment();
  const roots: unknown[] = [];
  for (const each of [...entries, ...alongside]) roots.push(...(await load(each)));
  roots.length = entries.length;
  const { checks, lazy } = await table;
  for (const [file, { number, isModule }] of lazy) [roots[number]] = await load({ file, isModule, loader: "import" });
  // Node's loader reads these.
  for (const name of ["NODE_V8_COVERAGE", "WATCH_REPORT_DEPENDENCIES"]) environment.delete(name);
  const footprint = { environment: [...environment], globals: Reflect.ownKeys(globalThis).map(String) };
  return { ...footprint, differences: new Replay(new Session(), checks, roots, false, () => true).differences };
}

const table = new Promise<Table>((resolve) => process.once("message", resolve));
// A timer of the package's must not keep this process running once no one is left to ask.
process.once("disconnect", () => process.exit());
// A package must not take this process for a worker of its own.
const send = process.send!.bind(process) as (answer: FreshAnswer, done: () => void) => void;
delete process.send;
const request = JSON.parse(process.argv.pop()!) as FreshRequest;
// What a package takes from the command line is no configuration, so it sees the program's.
process.argv.splice(1, 1);
const answer = await compare(request, table).catch((error: unknown) => ({
  failure: String((error as Error | undefined)?.message).split("\n")[0]!,
}));
send(answer, () => process.exit());
