// Sorts the loaded CommonJS modules as Pulumi does: `deploymentOnlyModule` ones are copied, and the rest required.
import { packageOf, pathInside } from "../core.ts";
import { isMarked } from "./marks.ts";
import { requireHere, SDK } from "./sdk.ts";

/** `Config` needs these, and should work where the SDK is not installed. */
const ALWAYS_COPIED = new Set(["errors.js", "utils.js"]);

/** The modules that need other treatment than the serializer would give them. */
export interface Modules {
  /** The packages that have a deployment-only module. */
  deploymentOnly: string[];
  /** The specifier of each inner module of the SDK, by its exports. A copy of `pulumi.log` would bring all of gRPC. */
  insideSdk: Map<unknown, string>;
}

/** Looks at the modules that are loaded now. */
export function sortModules(): Modules {
  const deploymentOnly = new Set([SDK]);
  const insideSdk = new Map<unknown, string>();
  for (const [file, module] of Object.entries(requireHere.cache)) {
    const installed = packageOf(file);
    if (!installed || !module?.loaded) continue;
    if (isMarked(module.exports, "deploymentOnlyModule")) deploymentOnly.add(installed.name);
    else if (installed.name === SDK) {
      const inside = pathInside(installed.directory, file);
      if (!ALWAYS_COPIED.has(inside)) insideSdk.set(module.exports, `${SDK}/${inside}`);
    }
  }
  return { deploymentOnly: [...deploymentOnly], insideSdk };
}
