// Sorts the loaded CommonJS modules as Pulumi does: `deploymentOnlyModule` ones are copied, and the rest required.
import { isMarked } from "./marks.ts";
import { requireHere, SDK } from "./sdk.ts";

const IN_PACKAGE = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)\/(.*)$/s;
/** `Config` needs these, and should work where the SDK is not installed. */
const ALWAYS_COPIED = new Set(["errors.js", "utils.js"]);

export interface Modules {
  /** The packages that have a deployment-only module. */
  deploymentOnly: string[];
  /** The specifier of each inner module of the SDK, by its exports. A copy of `pulumi.log` would bring all of gRPC. */
  insideSdk: Map<unknown, string>;
}

export function sortModules(): Modules {
  const deploymentOnly = new Set([SDK]);
  const insideSdk = new Map<unknown, string>();
  for (const [file, module] of Object.entries(requireHere.cache)) {
    const [, name, inside] = IN_PACKAGE.exec(file.replaceAll("\\", "/")) ?? [];
    if (!name || !module?.loaded) continue;
    if (isMarked(module.exports, "deploymentOnlyModule")) deploymentOnly.add(name);
    else if (name === SDK && !ALWAYS_COPIED.has(inside!)) insideSdk.set(module.exports, `${SDK}/${inside}`);
  }
  return { deploymentOnly: [...deploymentOnly], insideSdk };
}
