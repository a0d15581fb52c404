// The properties through which Pulumi's objects, and its users', say how to capture them.
import { requireHere, SDK } from "./sdk.ts";

export const isObject = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** Reading a missing key of an Output starts an `apply`, and other proxies throw on one, so this asks first. */
export const member = (value: object, key: string): unknown => (key in value ? Reflect.get(value, key) : undefined);

export const isMarked = (value: unknown, mark: string): boolean => isObject(value) && member(value, mark) === true;

const PACKAGE_NAME = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/s;

/** The packages that have a loaded module which exports `deploymentOnlyModule`. */
export function deploymentOnlyPackages(): string[] {
  const names = new Set([SDK]);
  for (const [file, module] of Object.entries(requireHere.cache)) {
    const name = module?.loaded && isMarked(module.exports, "deploymentOnlyModule") && PACKAGE_NAME.exec(file)?.[1];
    if (name) names.add(name.replace("\\", "/"));
  }
  return [...names];
}
