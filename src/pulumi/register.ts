// Importing this makes the SDK serialize with closurepack. The SDK has no hook for that, so its exports are replaced.
import { readFileSync } from "node:fs";
import { SerializeError } from "../index.ts";
import { loadSdk, requireHere, SDK } from "./sdk.ts";
import { serializeFunction } from "./serialize-function.ts";

const NAME = "serializeFunction";
const MODULES = ["runtime/closure/serializeClosure", "runtime"];

function unsupported(problem: string, options?: ErrorOptions): SerializeError {
  const { version } = requireHere(`${SDK}/package.json`) as { version: string };
  const hint = `Use ${SDK} 3.280, or call ${NAME} from "closurepack/pulumi" yourself.`;
  return new SerializeError("unsupported", `cannot register with ${SDK} ${version}: ${problem}`, hint, [], options);
}

function loadInternals(): { holders: object[]; dynamicSource: string } {
  loadSdk();
  try {
    const holders = MODULES.map((name) => requireHere(`${SDK}/${name}`) as object);
    return { holders, dynamicSource: readFileSync(requireHere.resolve(`${SDK}/dynamic`), "utf8") };
  } catch (cause) {
    throw unsupported(`it lacks one of the modules ${MODULES.join(", ")} and dynamic`, { cause });
  }
}

const { holders, dynamicSource } = loadInternals();
if (!dynamicSource.includes(`.${NAME}`)) throw unsupported(`its dynamic providers do not read the export ${NAME}`);
for (const holder of holders) {
  if (typeof Reflect.get(holder, NAME) !== "function") throw unsupported(`it does not export ${NAME}`);
  // A getter cannot be set, but one that forwards to an earlier holder already gives the new function.
  Reflect.set(holder, NAME, serializeFunction);
  if (Reflect.get(holder, NAME) !== serializeFunction) throw unsupported(`its ${NAME} is read-only`);
}
