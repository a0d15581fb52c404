// The program that loads a package where nothing else has touched it, and describes its state.
import { once } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Session } from "../../v8/session.ts";
import { Host } from "../host/host.ts";
import { digest, type FreshAnswer, type FreshRequest, modifiedAt } from "./fresh.ts";
import { packageOf } from "./installed.ts";
import { compareState } from "./compare.ts";
import type { StateTable } from "./state.ts";
import { Survey } from "./survey.ts";

async function describe({ entries, alongside, table }: FreshRequest): Promise<StateTable> {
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
  const roots: unknown[] = [];
  for (const { file, loader, isModule } of [...entries, ...alongside]) {
    const required: unknown = !isModule || loader === "require" ? createRequire(file)(file) : undefined;
    roots.push(isModule ? await import(pathToFileURL(file).href) : required);
  }
  roots.length = entries.length;
  environment.delete("NODE_V8_COVERAGE");
  const read = [...environment];
  const session = new Session();
  const host = new Host(session);
  if (table) return { ...table, volatile: compareState(session, host, table, roots).differences };
  const { checks, files, lazyFiles, interchangeable } = new Survey(session, host, roots);
  const manifests = [...files]
    .flatMap((file) => packageOf(file)?.directory ?? [])
    .map((directory) => path.join(directory, "package.json"));
  const stamped = new Set([fileURLToPath(import.meta.url), ...entries.map(({ file }) => file), ...manifests]);
  return {
    checks,
    interchangeable,
    globals: Reflect.ownKeys(globalThis).map(String),
    lazyFiles: [...lazyFiles],
    environment: read,
    stamps: [...stamped].map((file) => [file, modifiedAt(file)]),
  };
}

const [request] = (await once(process, "message")) as [FreshRequest];
// A package must not take this process for a worker of its own.
const send = process.send!.bind(process) as (answer: FreshAnswer, done: () => void) => void;
delete process.send;
const answer = await describe(request).then(
  (table) => ({ table }),
  (error: Error) => ({ failure: error.message.split("\n")[0]! }),
);
send(answer, () => process.exit());
